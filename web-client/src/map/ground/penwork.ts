// The triangles with which walls are drawn.

import type { Stroke, WallKind } from '../../protocol/generated';
import { distance, midway, spotOf, unitsPerSquare, type Spot } from '../../protocol/geometry';
import { drawnSquare } from '../camera.svelte';

/** Lengths are in hundredths of a square. */
interface Nib {
  width: number;
  color: number;
  /** The lengths of a dash and of the gap after it. */
  dashes: [number, number];
}

const ink = 0x15120f;
const masonry: Nib = { width: 15, color: 0xa89c86, dashes: [46, 4] };
const nibs: Record<WallKind, Nib> = {
  wall: masonry,
  door: masonry,
  'secret-door': masonry,
  window: { width: 6, color: 0x9fd3ea, dashes: [50, 0] },
  curtain: { width: 8, color: 0xa8485a, dashes: [10, 2.5] },
  'arrow-slit': { width: 11, color: 0x8f8573, dashes: [19, 14] },
  bars: { width: 7, color: 0xaab2bb, dashes: [7, 13] },
  'low-wall': { width: 9, color: 0xb3a68c, dashes: [22, 3] },
  ledge: { width: 3, color: 0xc9bda4, dashes: [14, 11] },
  terrain: { width: 10, color: 0x94957f, dashes: [30, 3] },
};

const drawn = drawnSquare / unitsPerSquare;

/** A corner's place, and its red, green and blue. */
export const numbersPerCorner = 5;

/** A convex shape around a stroke. */
interface Stamp {
  /** Each is so far along the stroke from an end, and so far to its side, in half widths. */
  corners: { end: 'from' | 'to'; along: number; aside: number }[];
  /** Three corners for each triangle. */
  order: number[];
}

/** Its ends have corners at these angles from the way that they point. */
function stampWith(degrees: number[]): Stamp {
  const cap = (end: 'from' | 'to', way: number) => {
    return degrees
      .map((angle) => (angle * Math.PI) / 180)
      .map((angle) => ({ end, along: way * Math.cos(angle), aside: way * Math.sin(angle) }));
  };
  const corners = [...cap('to', 1), ...cap('from', -1)];
  return { corners, order: corners.slice(2).flatMap((_, index) => [0, index + 1, index + 2]) };
}

const bar = stampWith([-90, 90]);
const capsule = stampWith([-90, -54, -18, 18, 54, 90]);

function stamped(stamp: Stamp, strokes: Stroke[], nibOf: (stroke: Stroke) => Omit<Nib, 'dashes'>) {
  const numbers = new Float32Array(strokes.length * stamp.order.length * numbersPerCorner);
  let place = 0;
  for (const stroke of strokes) {
    const { from, to } = stroke;
    const { width, color } = nibOf(stroke);
    const scale = width / 2 / distance(from, to);
    const [x, y] = [(to.x - from.x) * scale, (to.y - from.y) * scale];
    for (const index of stamp.order) {
      const { end = 'to', along = 0, aside = 0 } = stamp.corners[index] ?? {};
      numbers[place] = stroke[end].x * drawn + along * x - aside * y;
      numbers[place + 1] = stroke[end].y * drawn + along * y + aside * x;
      setColor(numbers, place, color);
      place += numbersPerCorner;
    }
  }
  return numbers;
}

function setColor(numbers: Float32Array, corner: number, color: number): void {
  numbers[corner + 2] = (color >> 16) / 255;
  numbers[corner + 3] = ((color >> 8) & 0xff) / 255;
  numbers[corner + 4] = (color & 0xff) / 255;
}

/** Dashes are counted along the whole line, so they stay put as more of a wall comes into view. */
function dashesOf(stroke: Stroke): Stroke[] {
  const { from, to, kind } = stroke;
  const [dash, gap] = nibs[kind].dashes;
  const length = distance(from, to);
  const along = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  const start = (from.x * along.x + from.y * along.y) * drawn;
  const end = start + length * drawn;
  const at = (offset: number) => ({
    x: from.x + (along.x * (offset - start)) / drawn,
    y: from.y + (along.y * (offset - start)) / drawn,
  });
  const period = dash + gap;
  const dashes = [];
  for (let next = (Math.floor(start / period) - 0.5) * period; next < end; next += period) {
    const [first, last] = [Math.max(next, start), Math.min(next + dash, end)];
    if (first < last) dashes.push({ from: at(first), to: at(last), kind });
  }
  return dashes;
}

/** The colour of something out of sight, to match the remembered floor. */
function remembered(color: number): number {
  const grey = ((color >> 16) + ((color >> 8) & 0xff) + (color & 0xff)) / 3;
  return ((grey * 0.5) << 16) | ((grey * 0.53) << 8) | (grey * 0.6);
}

export function outlinesOf(strokes: Stroke[]): Float32Array {
  return stamped(capsule, strokes, ({ kind }) => ({ width: nibs[kind].width + 13, color: ink }));
}

/** A picture shows its own walls. The DM gets a fine line, to see where they really run. */
export function fineLinesOf(strokes: Stroke[]): Float32Array {
  return stamped(bar, strokes, ({ kind }) => {
    return { width: 5, color: kind === 'wall' ? 0xe9d9b5 : nibs[kind].color };
  });
}

/** The dashes along some walls, each in its colour or, out of sight, in grey. */
export class Stones {
  readonly triangles: Float32Array;
  readonly #dashes: { middle: Spot; color: number; isSeen: boolean }[];

  constructor(strokes: Stroke[]) {
    const dashes = strokes.flatMap(dashesOf);
    this.triangles = stamped(bar, dashes, ({ kind }) => nibs[kind]);
    this.#dashes = dashes.map(({ from, to, kind }) => {
      return { middle: spotOf(midway(from, to)), color: nibs[kind].color, isSeen: true };
    });
  }

  /** Returns whether any has changed colour. */
  relight(sees: (middle: Spot) => boolean): boolean {
    const numbersPerDash = bar.order.length * numbersPerCorner;
    let changed = false;
    this.#dashes.forEach((dash, index) => {
      if (dash.isSeen === (dash.isSeen = sees(dash.middle))) return;
      changed = true;
      const color = dash.isSeen ? dash.color : remembered(dash.color);
      for (let corner = 0; corner < numbersPerDash; corner += numbersPerCorner) {
        setColor(this.triangles, index * numbersPerDash + corner, color);
      }
    });
    return changed;
  }
}

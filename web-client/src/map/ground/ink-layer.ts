import { Color, Container, Graphics } from 'pixi.js';
import { changedKeys } from '../../protocol/collections';
import type { Point, Stroke, View, WallKind } from '../../protocol/generated';
import {
  bearingOf,
  chunksAround,
  distance,
  heading,
  midway,
  minus,
  plus,
  spotOf,
  unitsPerSquare,
  type Spot,
} from '../../protocol/geometry';
import { drawnSquare } from '../camera.svelte';
import { Fog } from './fog';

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

function trace(pen: Graphics, { from, to }: Stroke): Graphics {
  return pen.moveTo(from.x * drawn, from.y * drawn).lineTo(to.x * drawn, to.y * drawn);
}

/** The corners of a round end, in degrees from the way that it points. */
const capCorners = [-90, -54, -18, 18, 54, 90];

/** PixiJS's own round caps take over a hundred triangles a wall, and this takes ten. */
function capsuleAround({ from, to }: Stroke, radius: number): Spot[] {
  const along = bearingOf(minus(to, from), 1);
  const cap = ({ x, y }: Point, facing: number) =>
    capCorners.map((turn) => plus({ x: x * drawn, y: y * drawn }, heading(facing + turn, radius)));
  return [...cap(to, along), ...cap(from, along + 180)];
}

/** Dashes are counted along the whole line, so they stay put as more of a wall comes into view. */
function dashesOf(stroke: Stroke, [dash, gap]: [number, number]): Stroke[] {
  const { from, to } = stroke;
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
    if (first < last) dashes.push({ ...stroke, from: at(first), to: at(last) });
  }
  return dashes;
}

/** The colour of something out of sight, to match the remembered floor. */
function remembered(color: number): number {
  const grey = ((color >> 16) + ((color >> 8) & 0xff) + (color & 0xff)) / 3;
  return new Color({ r: grey * 0.5, g: grey * 0.53, b: grey * 0.6 }).toNumber();
}

type Pass = (pen: Graphics, stroke: Stroke, nib: Nib, fog: Fog) => void;

const outline: Pass = (pen, stroke, { width }) => {
  pen.poly(capsuleAround(stroke, (width + 13) / 2)).fill(ink);
};

const stones: Pass = (pen, stroke, { width, color, dashes }, fog) => {
  for (const dash of dashesOf(stroke, dashes)) {
    const seen = fog.showsBeside(spotOf(midway(dash.from, dash.to)));
    trace(pen, dash).stroke({ width, color: seen ? color : remembered(color) });
  }
};

/** A picture shows its own walls. The DM gets a fine line, to see where they really run. */
const fineLine: Pass = (pen, stroke, { color }) => {
  trace(pen, stroke).stroke({ width: 5, color: stroke.kind === 'wall' ? 0xe9d9b5 : color });
};

/** The walls, a chunk at a time. Each pass covers the map before the next, so that walls join. */
export class InkLayer {
  readonly container = new Container();
  readonly #sheets: { pass: Pass; sheet: Container; chunks: Map<string, Graphics> }[];

  constructor(
    overPicture: boolean,
    private readonly forDm: boolean,
  ) {
    const passes = !overPicture ? [outline, stones] : forDm ? [fineLine] : [];
    this.container.alpha = overPicture ? 0.55 : 1;
    this.#sheets = passes.map((pass) => {
      return { pass, sheet: this.container.addChild(new Container()), chunks: new Map() };
    });
  }

  /** Returns whether anything changed. */
  update(before: View, view: View): boolean {
    const rebuilt = changedKeys(before.walls, view.walls);
    // The DM sees every wall, whatever the light does.
    const relit = chunksAround(this.forDm ? [] : changedKeys(before.sight, view.sight));
    const stale = new Set([...rebuilt, ...[...relit].filter((key) => view.walls[key])]);
    const fog = new Fog(view);
    for (const { pass, sheet, chunks } of this.#sheets) {
      for (const key of pass === stones ? stale : rebuilt) {
        const pen = chunks.get(key)?.clear() ?? sheet.addChild(new Graphics());
        chunks.set(key, pen);
        for (const stroke of view.walls[key] ?? []) pass(pen, stroke, nibs[stroke.kind], fog);
      }
    }
    return stale.size > 0;
  }

  destroy(): void {
    this.container.destroy({ children: true, context: true });
  }
}

import { Container, Graphics } from 'pixi.js';
import { changedKeys } from '../../protocol/collections';
import type { Stroke, View, WallKind } from '../../protocol/generated';
import { distance, unitsPerSquare } from '../../protocol/geometry';
import { drawnSquare } from '../camera.svelte';

/** Lengths are in hundredths of a square. */
interface Nib {
  width: number;
  color: number;
  /** The lengths of a dash and of the gap after it. */
  dashes?: [number, number];
}

const ink = 0x15120f;
const masonry: Nib = { width: 15, color: 0x8f8573, dashes: [46, 4] };
const nibs: Record<WallKind, Nib> = {
  wall: masonry,
  door: masonry,
  'secret-door': masonry,
  window: { width: 6, color: 0x9fd3ea },
  curtain: { width: 8, color: 0xa8485a, dashes: [10, 2.5] },
  'arrow-slit': { width: 11, color: 0x8f8573, dashes: [19, 14] },
  bars: { width: 7, color: 0xaab2bb, dashes: [7, 13] },
  'low-wall': { width: 9, color: 0xb3a68c, dashes: [22, 3] },
  ledge: { width: 3, color: 0xc9bda4, dashes: [14, 11] },
  terrain: { width: 10, color: 0x7d8566, dashes: [30, 3] },
};

const drawn = drawnSquare / unitsPerSquare;

function trace(pen: Graphics, { from, to }: Stroke): Graphics {
  return pen.moveTo(from.x * drawn, from.y * drawn).lineTo(to.x * drawn, to.y * drawn);
}

/** Dashes are counted along the whole line, so they stay put as more of a wall comes into view. */
function traceDashed(pen: Graphics, stroke: Stroke, [dash, gap]: [number, number]): Graphics {
  const { from, to } = stroke;
  const length = distance(from, to);
  const along = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  const start = (from.x * along.x + from.y * along.y) * drawn;
  const end = start + length * drawn;
  const at = (offset: number): [number, number] => [
    from.x * drawn + along.x * (offset - start),
    from.y * drawn + along.y * (offset - start),
  ];
  const period = dash + gap;
  for (let next = (Math.floor(start / period) - 0.5) * period; next < end; next += period) {
    const [first, last] = [Math.max(next, start), Math.min(next + dash, end)];
    if (first < last) pen.moveTo(...at(first)).lineTo(...at(last));
  }
  return pen;
}

type Pass = (pen: Graphics, stroke: Stroke, nib: Nib) => void;

/** Each pass covers the whole map before the next, so that walls join across chunks. */
const onStone: Pass[] = [
  (pen, stroke, { width }) => {
    trace(pen, stroke).stroke({ width: width + 9, color: ink, cap: 'round' });
  },
  (pen, stroke, { width, color, dashes }) => {
    (dashes ? traceDashed(pen, stroke, dashes) : trace(pen, stroke)).stroke({ width, color });
  },
];

/** A picture shows its own walls. The DM gets a fine line, to see where they really run. */
const onPicture: Pass[] = [
  (pen, stroke, { color }) => {
    trace(pen, stroke).stroke({ width: 5, color: stroke.kind === 'wall' ? 0xe9d9b5 : color });
  },
];

/** The walls, drawn again a chunk at a time. */
export class InkLayer {
  readonly container = new Container();
  readonly #sheets: { pass: Pass; sheet: Container; chunks: Map<string, Graphics> }[];

  constructor(overPicture: boolean, forDm: boolean) {
    const passes = !overPicture ? onStone : forDm ? onPicture : [];
    this.container.alpha = overPicture ? 0.55 : 1;
    this.#sheets = passes.map((pass) => {
      return { pass, sheet: this.container.addChild(new Container()), chunks: new Map() };
    });
  }

  /** Returns whether anything changed. */
  update(before: View, view: View): boolean {
    const stale = changedKeys(before.walls, view.walls);
    for (const { pass, sheet, chunks } of this.#sheets) {
      for (const key of stale) {
        const pen = chunks.get(key)?.clear() ?? sheet.addChild(new Graphics());
        chunks.set(key, pen);
        for (const stroke of view.walls[key] ?? []) pass(pen, stroke, nibs[stroke.kind]);
      }
    }
    return stale.length > 0;
  }

  destroy(): void {
    this.container.destroy({ children: true, context: true });
  }
}

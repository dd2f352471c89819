// A scene's walls, indexed so that the pointer never has to ask them all. Lengths are a point's.

import { numbered } from '../protocol/collections';
import type { Handle, Point, View, WallDraft } from '../protocol/generated';
import { clamp, distance, partAlong, same, unitsPerSquare } from '../protocol/geometry';

export type Segment = Pick<WallDraft, 'from' | 'to'>;

export interface Wall {
  handle: Handle;
  draft: WallDraft;
}

const bucketSide = 4 * unitsPerSquare;
/** More than any map has across. */
const bucketsInRow = 1024;

export function pointAlong({ from, to }: Segment, part: number): Point {
  const between = (axis: 'x' | 'y') => Math.round(from[axis] + (to[axis] - from[axis]) * part);
  return { x: between('x'), y: between('y') };
}

export const nearestOn = (segment: Segment, point: Point): Point =>
  pointAlong(segment, partAlong(segment, point));

export const endsOf = ({ from, to }: Segment): Point[] => [from, to];

/** The corners of the least rectangle that holds some points. */
export function boundsOf(points: Point[]): Segment {
  const corner = (pick: typeof Math.min) =>
    points.reduce((a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y) }));
  return { from: corner(Math.min), to: corner(Math.max) };
}

function* bucketsOver(corners: Segment): Generator<number> {
  const { from, to } = boundsOf(endsOf(corners));
  const bucket = (along: number) => clamp(Math.floor(along / bucketSide), 0, bucketsInRow - 1);
  for (let row = bucket(from.y); row <= bucket(to.y); row++) {
    for (let column = bucket(from.x); column <= bucket(to.x); column++) {
      yield row * bucketsInRow + column;
    }
  }
}

function closest<Each>(all: Each[], away: (each: Each) => number, reach: number) {
  return all.filter((each) => away(each) <= reach).sort((a, b) => away(a) - away(b))[0];
}

export class Plan {
  readonly #buckets = new Map<number, Wall[]>();

  constructor(readonly drafts: View['plan']) {
    for (const [handle, draft] of numbered(drafts)) {
      const wall = { handle, draft };
      for (const key of bucketsOver(draft)) {
        const bucket = this.#buckets.get(key);
        if (bucket) bucket.push(wall);
        else this.#buckets.set(key, [wall]);
      }
    }
  }

  /** Those of the handles that are still in the plan. */
  walls(handles: Handle[]): Wall[] {
    return handles.flatMap((handle) => {
      const draft = this.drafts[handle];
      return draft ? { handle, draft } : [];
    });
  }

  /** Every wall that touches a rectangle, and some that are only near it. */
  around(corners: Segment): Wall[] {
    return [...new Set([...bucketsOver(corners)].flatMap((key) => this.#buckets.get(key) ?? []))];
  }

  /** The walls whose middles lie in a rectangle. */
  within(corners: Segment): Wall[] {
    const { from, to } = boundsOf(endsOf(corners));
    return this.around(corners).filter(({ draft }) => {
      const { x, y } = pointAlong(draft, 0.5);
      return x >= from.x && x <= to.x && y >= from.y && y <= to.y;
    });
  }

  wallAt(point: Point, reach: number, but?: Set<Handle>): Wall | undefined {
    const away = ({ draft }: Wall) => distance(nearestOn(draft, point), point);
    return closest(this.#near(point, reach, but), away, reach);
  }

  cornerAt(point: Point, reach: number, but?: Set<Handle>): Point | undefined {
    const ends = this.#near(point, reach, but).flatMap(({ draft }) => endsOf(draft));
    return closest(ends, (end) => distance(end, point), reach);
  }

  endingAt(corner: Point): Wall[] {
    return this.#near(corner, 0).filter(({ draft }) =>
      endsOf(draft).some((end) => same(end, corner)),
    );
  }

  #near({ x, y }: Point, reach: number, but?: Set<Handle>): Wall[] {
    const square = { from: { x: x - reach, y: y - reach }, to: { x: x + reach, y: y + reach } };
    return this.around(square).filter(({ handle }) => !but?.has(handle));
  }
}

// What each gesture does to the walls, as the parts of one `edit-walls`.

import type * as wire from '../protocol/generated';
import {
  clamp,
  cornersBetween,
  distance,
  minus,
  partAlong,
  plus,
  same,
  unitsPerSquare,
} from '../protocol/geometry';
import { endsOf, pointAlong, type Plan, type Segment, type Wall } from './plan';

export type Edits = Omit<wire.EditWalls, 'type' | 'scene'>;

/** A cut leaves no shorter piece of wall beside it. */
const leastStub = unitsPerSquare / 8;

export const isDoor = (kind: wire.WallKind): boolean => kind === 'door' || kind === 'secret-door';
export const handlesOf = (walls: Wall[]): wire.Handle[] => walls.map(({ handle }) => handle);

export function shifted<Each extends Segment>(each: Each, by: wire.Point): Each {
  return { ...each, from: plus(each.from, by), to: plus(each.to, by) };
}

export function together(...all: Edits[]): Edits {
  return {
    add: all.flatMap(({ add = [] }) => add),
    change: all.flatMap(({ change = [] }) => change),
    remove: all.flatMap(({ remove = [] }) => remove),
  };
}

export function split({ handle, draft }: Wall, at: wire.Point): Edits | undefined {
  if (endsOf(draft).some((end) => same(end, at))) return undefined;
  return { change: [{ walls: [handle], to: at }], add: [{ ...draft, from: at }] };
}

function liesOn({ from, to }: Segment, point: wire.Point): boolean {
  const [run, offset] = [minus(to, from), minus(point, from)];
  return run.x * offset.y === run.y * offset.x;
}

/** A whole-numbered point seldom lies exactly on a slanting wall, so that gets a corner there. */
export function laid(plan: Plan, draft: wire.WallDraft): Edits {
  const joints = new Map<wire.Handle, Edits>();
  for (const end of endsOf(draft)) {
    const met = plan.wallAt(end, 1);
    if (!met || isDoor(met.draft.kind) || liesOn(met.draft, end)) continue;
    joints.set(met.handle, split(met, end) ?? {});
  }
  return together({ add: [draft] }, ...joints.values());
}

/** The four sides of a rectangle, less any that is there already. */
export function room(plan: Plan, { from, to }: Segment, kind: wire.WallKind): wire.WallDraft[] {
  if (from.x === to.x || from.y === to.y) return [];
  const corners = cornersBetween(from, to);
  const sides = corners.map((corner, index) => ({
    from: corners.at(index - 1) ?? corner,
    to: corner,
    kind,
  }));
  return sides.flatMap((side) => uncovered(plan, side));
}

/** So that a room drawn against its neighbour neither doubles their wall nor bricks up its door. */
function uncovered(plan: Plan, side: wire.WallDraft): wire.WallDraft[] {
  const covers = plan
    .around(side)
    .filter(({ draft }) => endsOf(draft).every((end) => liesOn(side, end)))
    .map(({ draft }) => endsOf(draft).map((end) => partAlong(side, end)))
    .map((parts) => ({ first: Math.min(...parts), last: Math.max(...parts) }))
    .sort((a, b) => a.first - b.first);
  let reached = 0;
  return [...covers, { first: 1, last: 1 }].flatMap(({ first, last }) => {
    const gap = { ...side, from: pointAlong(side, reached), to: pointAlong(side, first) };
    const isOpen = first > reached;
    reached = Math.max(reached, last);
    return isOpen ? gap : [];
  });
}

/** The stretch of a wall between two points near it. It takes in any stub that it would leave. */
export function stretchOf(wall: Segment, a: wire.Point, b: wire.Point): Segment {
  const parts = [partAlong(wall, a), partAlong(wall, b)];
  const stub = leastStub / distance(wall.from, wall.to);
  const [first, last] = [Math.min(...parts), Math.max(...parts)];
  return {
    from: pointAlong(wall, first < stub ? 0 : first),
    to: pointAlong(wall, last > 1 - stub ? 1 : last),
  };
}

/** One square's length of a wall at a point: along the grid, the side of that very square. */
export function squareOf(wall: Segment, point: wire.Point, onGrid: boolean): Segment {
  const { from, to } = wall;
  if (onGrid && (from.x === to.x || from.y === to.y)) {
    const at = pointAlong(wall, clamp(partAlong(wall, point), 0.001, 0.999));
    const floor = (along: number) => Math.floor(along / unitsPerSquare) * unitsPerSquare;
    const corner = { x: floor(at.x), y: floor(at.y) };
    return stretchOf(wall, corner, plus(corner, { x: unitsPerSquare, y: unitsPerSquare }));
  }
  const half = Math.min(unitsPerSquare / distance(from, to), 1) / 2;
  const middle = clamp(partAlong(wall, point), half, 1 - half);
  return stretchOf(wall, pointAlong(wall, middle - half), pointAlong(wall, middle + half));
}

/** Makes a stretch of a wall into something else, and leaves the rest as it was. */
export function cut({ handle, draft }: Wall, stretch: Segment, kind: wire.WallKind): Edits {
  const rest = [
    { ...draft, to: stretch.from },
    { ...draft, from: stretch.to },
  ];
  return {
    change: [{ walls: [handle], from: stretch.from, to: stretch.to, kind }],
    add: rest.filter(({ from, to }) => !same(from, to)),
  };
}

/** The walls with their ends moved. */
export function stretched(walls: Wall[], moved: (end: wire.Point) => wire.Point): Wall[] {
  return walls.map(({ handle, draft }) => ({
    handle,
    draft: { ...draft, from: moved(draft.from), to: moved(draft.to) },
  }));
}

/** Gives walls the ends that they have here. One whose ends have met goes. */
export function reshaped(walls: Wall[]): Edits {
  const isGone = ({ draft }: Wall) => same(draft.from, draft.to);
  return {
    change: walls
      .filter((wall) => !isGone(wall))
      .map(({ handle, draft: { from, to } }) => ({ walls: [handle], from, to })),
    remove: handlesOf(walls.filter(isGone)),
  };
}

/** Changes one thing about each wall, and keeps whatever else sets it apart. */
export function amended(
  walls: Wall[],
  presets: wire.WallPresets['kinds'],
  amend: (properties: wire.WallProperties) => wire.WallProperties,
): Edits {
  const alike = new Map<string, { walls: wire.Handle[]; properties: wire.WallProperties }>();
  for (const { handle, draft } of walls) {
    const was = draft.properties ?? presets[draft.kind];
    if (!was) continue;
    const properties = amend(was);
    const key = JSON.stringify(properties);
    const edit = alike.get(key) ?? { walls: [], properties };
    alike.set(key, edit);
    edit.walls.push(handle);
  }
  return { change: [...alike.values()] };
}

import type { Handle, Point } from '../protocol/generated';
import { distance, unitsPerSquare } from '../protocol/geometry';
import { nearestOn, type Plan } from './plan';

export interface Snap {
  at: Point;
  to?: 'corner' | 'wall' | 'grid';
}

export interface Snapping {
  reach: number;
  onGrid: boolean;
  /** Walls that are on the move, and so nothing to snap to. */
  but?: Set<Handle>;
}

export const halfSquare = unitsPerSquare / 2;
/** A square's corners draw more than the points between them do. */
const cornersPull = 0.36 * unitsPerSquare;

export function rounded({ x, y }: Point, step: number): Point {
  return { x: Math.round(x / step) * step, y: Math.round(y / step) * step };
}

function gridPointNear(point: Point): Point {
  const corner = rounded(point, unitsPerSquare);
  return distance(corner, point) <= cornersPull ? corner : rounded(point, halfSquare);
}

/** A wall's end comes first, then a wall, then the grid. */
export function snap(plan: Plan, point: Point, { reach, onGrid, but }: Snapping): Snap {
  const corner = plan.cornerAt(point, reach, but);
  if (corner) return { at: corner, to: 'corner' };
  const wall = plan.wallAt(point, reach, but);
  const wanted = onGrid ? gridPointNear(point) : point;
  if (wall) return { at: nearestOn(wall.draft, wanted), to: 'wall' };
  return { at: wanted, to: onGrid ? 'grid' : undefined };
}

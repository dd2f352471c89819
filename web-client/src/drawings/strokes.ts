// What each nib makes of the way that the pointer went while it was down.

import type { Figure, Stencil } from '../protocol/generated';
import {
  clamp,
  distance,
  feetPerSquare,
  minus,
  plus,
  pointAt,
  same,
  type Spot,
} from '../protocol/geometry';
import { snapped } from '../protocol/shapes';
import type { Tracing } from './tracings';

/** The server's limits. */
const mostPoints = 500;
const mostFeet = 300;
/** In feet, for a click that is no drag. */
const usualSizes: Record<Figure, number> = {
  sphere: 20,
  cylinder: 20,
  cube: 15,
  cone: 15,
  line: 30,
};

/** A long stroke keeps its ends, and evenly spaced points between them. */
export function freehand(way: Spot[]): Tracing {
  const count = clamp(way.length, 2, mostPoints);
  const points = Array.from({ length: count }, (_, index) => {
    return way[Math.round((index * (way.length - 1)) / (count - 1))] ?? [];
  });
  return { type: 'scribble', points: points.flat().map(pointAt) };
}

/** Nothing, if it would have no size. */
export function spanned(nib: 'line' | 'rectangle' | 'circle', start: Spot, end: Spot) {
  const [from, to] = [pointAt(start), pointAt(end)];
  const radius = Math.min(Math.round(distance(start, end) * feetPerSquare), mostFeet);
  const tracings: Record<typeof nib, Tracing | false> = {
    line: !same(from, to) && { type: 'scribble', points: [from, to] },
    rectangle: from.x !== to.x && from.y !== to.y && { type: 'rectangle', from, to },
    circle: radius > 0 && { type: 'circle', centre: from, radius },
  };
  return tracings[nib] || undefined;
}

/** It starts on the grid and grows by whole squares. Without an `end`, it has its usual size. */
export function stencil(figure: Figure, start: Spot, end?: Spot): Stencil {
  const at = snapped(start, figure === 'cone' || figure === 'line' ? 2 : 1);
  const way = end && !same(end, at) ? minus(end, at) : { x: 1, y: 0 };
  const length = Math.hypot(way.x, way.y);
  const extent = figure === 'cube' ? Math.max(Math.abs(way.x), Math.abs(way.y)) : length;
  const size = end
    ? clamp(Math.round(extent) * feetPerSquare, feetPerSquare, mostFeet)
    : usualSizes[figure];
  const squares = size / feetPerSquare;
  const toward = (along: number) => {
    if (figure === 'cube') return along < 0 ? -squares : squares;
    return figure === 'sphere' ? 0 : (along / length) * squares;
  };
  const aim = plus(at, { x: toward(way.x), y: toward(way.y) });
  return { type: 'stencil', area: { figure, size }, at: pointAt(at), aim: pointAt(aim) };
}

// An area's shape as the DM handles it: by a badge and by grips on its edge.

import type { AreaDraft, Circle, Point } from './generated';
import {
  cornersBetween,
  distance,
  feetPerSquare,
  heading,
  midway,
  minus,
  plus,
  pointAt,
  spotOf,
  type Spot,
} from './geometry';

export type Shape = AreaDraft['shape'];

export const radiusOf = ({ radius }: Circle): number => radius / feetPerSquare;

/** In order round the edge. A circle has one, due east of its centre. */
export function gripsOf(shape: Shape): Spot[] {
  switch (shape.type) {
    case 'rectangle':
      return cornersBetween(shape.from, shape.to).map(spotOf);
    case 'circle':
      return [plus(spotOf(shape.centre), { x: radiusOf(shape), y: 0 })];
    case 'polygon':
      return shape.corners.map(spotOf);
  }
}

function edgesOf(shape: Shape): [from: Spot, to: Spot][] {
  return gripsOf(shape).map((corner, index, all) => [all.at(index - 1) ?? corner, corner]);
}

/** The middle of the topmost edge. In the area's middle, it would lie under whoever stands there. */
export function badgeSpot(shape: Shape): Spot {
  if (shape.type === 'circle') return plus(spotOf(shape.centre), heading(0, radiusOf(shape)));
  return edgesOf(shape)
    .map((edge) => midway(...edge))
    .reduce((top, each) => (each.y < top.y ? each : top));
}

export function contains(shape: Shape, spot: Spot): boolean {
  if (shape.type === 'circle') return distance(spotOf(shape.centre), spot) <= radiusOf(shape);
  const toTheEast = edgesOf(shape).filter(([a, b]) => {
    return (
      a.y > spot.y !== b.y > spot.y && spot.x < a.x + ((spot.y - a.y) / (b.y - a.y)) * (b.x - a.x)
    );
  });
  return toTheEast.length % 2 === 1;
}

/** Such as "20 × 15 ft". A polygon has no one measure. */
export function measureOf(shape: Shape): string {
  if (shape.type === 'polygon') return '';
  if (shape.type === 'circle') return `${shape.radius} ft radius`;
  const { x, y } = spotOf(minus(shape.to, shape.from));
  return `${[x, y].map((side) => Math.round(Math.abs(side) * feetPerSquare)).join(' × ')} ft`;
}

export function moved(shape: Shape, by: Spot): Shape {
  const move = (point: Point) => plus(point, pointAt(by));
  switch (shape.type) {
    case 'rectangle':
      return { ...shape, from: move(shape.from), to: move(shape.to) };
    case 'circle':
      return { ...shape, centre: move(shape.centre) };
    case 'polygon':
      return { ...shape, corners: shape.corners.map(move) };
  }
}

/** To the nearest line of the grid, or with `parts`, of a finer one. */
export function snapped({ x, y }: Spot, parts = 1): Spot {
  return { x: Math.round(x * parts) / parts, y: Math.round(y * parts) / parts };
}

/** A corner snaps to the grid, and a radius to whole squares. */
export function withGripAt(shape: Shape, grip: number, to: Spot): Shape {
  const corner = pointAt(snapped(to));
  switch (shape.type) {
    case 'rectangle':
      return { ...shape, from: pointAt(gripsOf(shape)[(grip + 2) % 4] ?? to), to: corner };
    case 'circle': {
      const squares = Math.max(Math.round(distance(spotOf(shape.centre), to)), 1);
      return { ...shape, radius: squares * feetPerSquare };
    }
    case 'polygon':
      return { ...shape, corners: shape.corners.map((was, at) => (at === grip ? corner : was)) };
  }
}

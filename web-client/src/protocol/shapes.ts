// An area's shape as the DM handles it: by a badge in its middle, and by grips on its edge.

import type { Point, Shape } from './generated';
import { distance, feetPerSquare, plus, pointAt, spotOf, type Spot } from './geometry';

/** In order round the edge. A circle has one, due east of its centre. */
export function gripsOf(shape: Shape): Spot[] {
  switch (shape.type) {
    case 'rectangle': {
      const { from, to } = shape;
      return [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }].map(spotOf);
    }
    case 'circle':
      return [plus(spotOf(shape.centre), { x: shape.radius / feetPerSquare, y: 0 })];
    case 'polygon':
      return shape.corners.map(spotOf);
  }
}

export function middleOf(shape: Shape): Spot {
  if (shape.type === 'circle') return spotOf(shape.centre);
  const grips = gripsOf(shape);
  const { x, y } = grips.reduce(plus);
  return { x: x / grips.length, y: y / grips.length };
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

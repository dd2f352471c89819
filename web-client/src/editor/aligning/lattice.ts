// The grid that is drawn on a picture, in the picture's pixels, and the map that follows from it.

import type { Box } from '../../map/ground/pyramid';
import type { MapSize, Rectangle } from '../../protocol/generated';
import { minus, pointAt, unitsPerSquare, type Spot } from '../../protocol/geometry';

export interface Lattice {
  /** The width and height of a square. */
  pitch: Spot;
  /** Any corner of any square. */
  corner: Spot;
}

/** Less of a square than this, at the picture's edge, is not worth a row of the map. */
const sliver = 0.03;

export const eachAxis = (value: (axis: 'x' | 'y') => number): Spot => ({
  x: value('x'),
  y: value('y'),
});

/** From 0 up to the period, even for a negative value. */
export const wrapped = (value: number, period: number): number =>
  ((value % period) + period) % period;

/** So many squares across and down fill the picture. */
export function counted(pixels: Spot, squares: Spot): Lattice {
  return { pitch: eachAxis((axis) => pixels[axis] / squares[axis]), corner: { x: 0, y: 0 } };
}

/** The map's own squares, for a picture that lies over a box of it. */
export function latticeOf(pixels: Spot, { left, top, right, bottom }: Box): Lattice {
  const { pitch } = counted(pixels, { x: right - left, y: bottom - top });
  return { pitch, corner: { x: -left * pitch.x, y: -top * pitch.y } };
}

/** A drag ran from corner to corner of a block that is `squares` wide and high. */
export function spanned(from: Spot, to: Spot, squares: number): Lattice {
  const { x, y } = minus(to, from);
  const side = (Math.abs(x) + Math.abs(y)) / 2 / squares;
  return { pitch: { x: side, y: side }, corner: from };
}

/** Most pictures hold whole squares. That grid wins if its lines pass within `slack` pixels of some corners. */
export function tidied(lattice: Lattice, pixels: Spot, corners: Spot[], slack: number): Lattice {
  const squares = eachAxis((axis) => Math.max(Math.round(pixels[axis] / lattice.pitch[axis]), 1));
  const whole = counted(pixels, squares);
  const { pitch } = whole;
  const isOnLine = (corner: Spot, axis: 'x' | 'y') =>
    Math.abs(corner[axis] - Math.round(corner[axis] / pitch[axis]) * pitch[axis]) <= slack;
  const isSquare = Math.abs(pitch.x / pitch.y - 1) < 0.01;
  const fits = corners.every((corner) => isOnLine(corner, 'x') && isOnLine(corner, 'y'));
  return isSquare && fits ? whole : lattice;
}

/** Where the picture lies on a map on which each of its squares is cut into `parts` by `parts`. */
export function frameOf({ pitch, corner }: Lattice, pixels: Spot, parts: number): Rectangle {
  const trimmed = (along: number) =>
    Math.abs(along - Math.round(along)) < sliver ? Math.round(along) : along;
  const side = eachAxis((axis) => pitch[axis] / parts);
  const from = eachAxis((axis) => wrapped(-corner[axis] / side[axis] + sliver, 1) - sliver);
  return {
    type: 'rectangle',
    from: pointAt(eachAxis((axis) => Math.max(trimmed(from[axis]), 0))),
    to: pointAt(eachAxis((axis) => trimmed(from[axis] + pixels[axis] / side[axis]))),
  };
}

export function sizeOf({ to }: Rectangle): MapSize {
  return { columns: Math.ceil(to.x / unitsPerSquare), rows: Math.ceil(to.y / unitsPerSquare) };
}

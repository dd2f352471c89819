import type { Place, Point, Size, Square } from './generated';

export const unitsPerSquare = 2000;
export const feetPerSquare = 5;
export const squaresPerChunk = 8;
export const cellsPerSquare = 8;

/** A position on the map in squares, with fractions. */
export interface Spot {
  x: number;
  y: number;
}

export const plus = (a: Spot, b: Spot): Spot => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Spot, b: Spot): Spot => ({ x: a.x - b.x, y: a.y - b.y });
export const same = (a: Spot, b: Spot): boolean => a.x === b.x && a.y === b.y;
export const distance = (a: Spot, b: Spot): number => Math.hypot(a.x - b.x, a.y - b.y);
export const midway = (a: Spot, b: Spot): Spot => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The whole numbers whose steps of one touch a stretch. */
export function steps(from: number, to: number): number[] {
  const first = Math.floor(from);
  return Array.from({ length: Math.ceil(to) - first }, (_, index) => first + index);
}

/** Round a rectangle, starting from one of two opposite corners. */
export function cornersBetween(from: Spot, to: Spot): Spot[] {
  return [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }];
}

/** How far along a segment its nearest point to `spot` lies, from 0 to 1. */
export function partAlong({ from, to }: { from: Spot; to: Spot }, spot: Spot): number {
  const [run, offset] = [minus(to, from), minus(spot, from)];
  return clamp((run.x * offset.x + run.y * offset.y) / (run.x ** 2 + run.y ** 2 || 1), 0, 1);
}

/** Any number of degrees, as one from 0 to 359. */
export const bearing = (degrees: number): number => ((degrees % 360) + 360) % 360;

/** The direction of a step, to the nearest `notch` degrees. */
export function bearingOf({ x, y }: Spot, notch: number): number {
  return bearing(Math.round((Math.atan2(x, -y) * 180) / Math.PI / notch) * notch);
}

/** A step in a direction, in degrees clockwise from north. */
export function heading(degrees: number, length = 1): Spot {
  const radians = (degrees * Math.PI) / 180;
  return { x: length * Math.sin(radians), y: -length * Math.cos(radians) };
}

export function spotOf(point: Point): Spot {
  return { x: point.x / unitsPerSquare, y: point.y / unitsPerSquare };
}

export function pointAt(spot: Spot): Point {
  return { x: Math.round(spot.x * unitsPerSquare), y: Math.round(spot.y * unitsPerSquare) };
}

export function squareAt(spot: Spot): Square {
  return { x: Math.floor(spot.x), y: Math.floor(spot.y) };
}

export function centreOf({ at, span }: Pick<Place, 'at' | 'span'>): Spot {
  return { x: at.x + span / 2, y: at.y + span / 2 };
}

/** The top-left square of the block, so many squares each way, that lies best around a spot. */
export function cornerAround({ x, y }: Spot, columns: number, rows = columns): Square {
  return squareAt({ x: x - (columns - 1) / 2, y: y - (rows - 1) / 2 });
}

export function covers({ at, span }: Place, spot: Spot): boolean {
  return spot.x >= at.x && spot.x < at.x + span && spot.y >= at.y && spot.y < at.y + span;
}

/** How many squares a creature of each size fills each way. */
export const spans: Record<Size, number> = {
  tiny: 1,
  small: 1,
  medium: 1,
  large: 2,
  huge: 3,
  gargantuan: 4,
};

export const chunkKey = (column: number, row: number): string => `${column},${row}`;

export function chunkOf(key: string): [column: number, row: number] {
  const [column = 0, row = 0] = key.split(',').map(Number);
  return [column, row];
}

/** A chunk's squares are told row by row. */
export function squareOfChunk(chunk: [column: number, row: number], index: number): Square {
  return {
    x: chunk[0] * squaresPerChunk + (index % squaresPerChunk),
    y: chunk[1] * squaresPerChunk + Math.floor(index / squaresPerChunk),
  };
}

/** The chunks, and the eight around each. */
export function chunksAround(keys: string[]): Set<string> {
  const around = new Set<string>();
  for (const [column, row] of keys.map(chunkOf)) {
    for (const down of [-1, 0, 1]) {
      for (const right of [-1, 0, 1]) around.add(chunkKey(column + right, row + down));
    }
  }
  return around;
}

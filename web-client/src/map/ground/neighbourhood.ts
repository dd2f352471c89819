// All that decides how one chunk is shaded. Chunks with equal neighbourhoods look the same.

import type { MapSize, View, WallKind } from '../../protocol/generated';
import {
  cellsPerSquare,
  chunkKey,
  chunksAround,
  clamp,
  minus,
  spotOf,
  squaresPerChunk,
  type Spot,
} from '../../protocol/geometry';
import type { Fog } from './fog';

/** Soft edges reach this many squares into the neighbouring chunks. */
const apron = 2;
export const squaresAcross = squaresPerChunk + 2 * apron;

export const chunkCells = squaresPerChunk * cellsPerSquare;
/** A chunk's pixels have a rim of one from its neighbours, so that filtering shows no seam. */
export const shadeSide = chunkCells + 2;
/** The neighbourhood's cell under the first pixel. */
export const firstCell = apron * cellsPerSquare - 1;

/** A line that light does not cross, in squares from the neighbourhood's corner. */
export interface Shutter {
  from: Spot;
  to: Spot;
}

/** A chunk's squares and those of its apron, row by row. */
export interface Neighbourhood {
  levels: string[];
  air: string[];
  inSight: string[];
  explored: string[];
  /** Left empty where light and air are even, since they then change nothing. */
  shutters: Shutter[];
}

const opaque: WallKind[] = ['wall', 'door', 'secret-door', 'curtain'];

export const isEven = (squares: string[]): boolean => squares.every((each) => each === squares[0]);

/** Whether a shutter may touch the block of `side` by `side` squares at `corner`. */
export function mayTouch({ from, to }: Shutter, corner: Spot, side: number): boolean {
  const overlaps = (a: number, b: number, least: number) => {
    return Math.max(a, b) >= least && Math.min(a, b) <= least + side;
  };
  return overlaps(from.x, to.x, corner.x) && overlaps(from.y, to.y, corner.y);
}

export function neighbourhood(
  view: Pick<View, 'walls' | 'doors'>,
  fog: Fog,
  size: MapSize,
  [column, row]: [number, number],
): Neighbourhood {
  const corner = { x: column * squaresPerChunk - apron, y: row * squaresPerChunk - apron };
  const around: Neighbourhood = { levels: [], air: [], inSight: [], explored: [], shutters: [] };
  for (let y = corner.y; y < corner.y + squaresAcross; y++) {
    for (let x = corner.x; x < corner.x + squaresAcross; x++) {
      // The edge repeats beyond the map, or the fog would creep in from outside.
      const square = fog.at(clamp(x, 0, size.columns - 1), clamp(y, 0, size.rows - 1));
      around.levels.push(square.level);
      around.air.push(square.air);
      around.inSight.push(square.inSight);
      around.explored.push(square.explored);
    }
  }
  if (isEven(around.levels) && isEven(around.air)) return around;

  const walls = [...chunksAround([chunkKey(column, row)])].flatMap((key) => view.walls[key] ?? []);
  around.shutters = [
    ...walls.filter(({ kind }) => opaque.includes(kind)),
    ...Object.values(view.doors).filter(({ state }) => state !== 'open'),
  ]
    .map(({ from, to }) => ({ from: minus(spotOf(from), corner), to: minus(spotOf(to), corner) }))
    .filter((shutter) => mayTouch(shutter, { x: 0, y: 0 }, squaresAcross));
  return around;
}

// What explored ground means for a masked picture.

import { changedKeys } from '../../protocol/collections';
import type { View } from '../../protocol/generated';
import { chunkKey, chunkOf, squareOfChunk, squaresPerChunk, steps } from '../../protocol/geometry';
import { squaresOf } from '../../protocol/squares';
import type { Box } from './pyramid';

export type Explored = View['explored'];

/** The picture is sent this far beyond explored ground, in squares. */
const margin = 0.25;

/** False if the picture is sure to be all black there. */
export function mayShow(explored: Explored, { left, top, right, bottom }: Box): boolean {
  const chunks = (from: number, to: number) => {
    return steps((from - margin) / squaresPerChunk, (to + margin) / squaresPerChunk);
  };
  const columns = chunks(left, right);
  return chunks(top, bottom).some((row) => columns.some((x) => chunkKey(x, row) in explored));
}

/** Boxes that hold all of the picture that was uncovered or covered again. */
export function changesBetween(before: Explored, after: Explored): Box[] {
  return changedKeys(before, after).flatMap((key) => {
    const [was, is] = [squaresOf(before[key]), squaresOf(after[key])];
    const chunk = chunkOf(key);
    const changed = is.flatMap((cells, index) =>
      cells === was[index] ? [] : squareOfChunk(chunk, index),
    );
    const [xs, ys] = [changed.map(({ x }) => x), changed.map(({ y }) => y)];
    return {
      left: Math.min(...xs) - margin,
      top: Math.min(...ys) - margin,
      right: Math.max(...xs) + 1 + margin,
      bottom: Math.max(...ys) + 1 + margin,
    };
  });
}

import type { Earshot, Square } from '../protocol/generated';
import { chunkOf, squareOfChunk, type Spot } from '../protocol/geometry';

/** The squares that are marked with one of `letters`. */
export function squaresIn({ chunks }: Pick<Earshot, 'chunks'>, letters: string): Square[] {
  return Object.entries(chunks).flatMap(([key, marks]) => {
    const chunk = chunkOf(key);
    return [...marks].flatMap((mark, index) =>
      letters.includes(mark) ? squareOfChunk(chunk, index) : [],
    );
  });
}

/** SVG paths, in squares, of the ground that some squares cover and of its border. */
export function pathsOf(squares: Square[]): { ground: string; border: string } {
  const all = new Set(squares.map(({ x, y }) => `${x} ${y}`));
  const unless = (x: number, y: number, side: string) => (all.has(`${x} ${y}`) ? '' : side);
  const sides = squares.flatMap(({ x, y }) => [
    unless(x, y - 1, `M${x} ${y}h1`),
    unless(x, y + 1, `M${x} ${y + 1}h1`),
    unless(x - 1, y, `M${x} ${y}v1`),
    unless(x + 1, y, `M${x + 1} ${y}v1`),
  ]);
  return { ground: [...all].map((at) => `M${at}h1v1h-1z`).join(''), border: sides.join('') };
}

/** An SVG path, in cells, of a square block of them. Without `isSet`, it is the whole block. */
export function pathOfCells(
  corner: Spot,
  side: number,
  isSet?: (x: number, y: number) => number,
): string {
  const rectangle = (x: number, y: number, width: number, height: number) =>
    `M${corner.x + x} ${corner.y + y}h${width}v${height}h${-width}z`;
  if (!isSet) return rectangle(0, 0, side, side);

  let path = '';
  for (let y = 0; y < side; y++) {
    const bits = Array.from({ length: side }, (_, x) => isSet(x, y)).join('');
    for (const run of bits.matchAll(/1+/g)) path += rectangle(run.index, y, run[0].length, 1);
  }
  return path;
}

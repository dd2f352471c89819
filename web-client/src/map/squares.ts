import type { Earshot, Square } from '../protocol/generated';
import { chunkOf, squaresPerChunk } from '../protocol/geometry';

/** The squares that are marked with one of `letters`. */
export function squaresIn({ chunks }: Pick<Earshot, 'chunks'>, letters: string): Square[] {
  return Object.entries(chunks).flatMap(([key, marks]) => {
    const [column, row] = chunkOf(key);
    return [...marks].flatMap((mark, index) => {
      const x = column * squaresPerChunk + (index % squaresPerChunk);
      const y = row * squaresPerChunk + Math.floor(index / squaresPerChunk);
      return letters.includes(mark) ? [{ x, y }] : [];
    });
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

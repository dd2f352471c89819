import type { MapSize, View } from '../protocol/generated';
import { cellsPerSquare, chunkOf, squaresPerChunk } from '../protocol/geometry';
import { rowBits, squaresOf } from '../protocol/squares';
import { pathOfCells } from './squares';

const cellsAcross = squaresPerChunk * cellsPerSquare;

function pathOfChunk(key: string, cells: string): string {
  const [column, row] = chunkOf(key);
  const corner = { x: column * cellsAcross, y: row * cellsAcross };
  if (!/[^#]/.test(cells)) return pathOfCells(corner, cellsAcross);

  const squares = squaresOf(cells);
  return pathOfCells(corner, cellsAcross, (x, y) => {
    const index = Math.floor(y / cellsPerSquare) * squaresPerChunk + Math.floor(x / cellsPerSquare);
    return (rowBits(squares[index] ?? '.', y % cellsPerSquare) >> (x % cellsPerSquare)) & 1;
  });
}

/** Draws the ground that nobody has explored, and traces again only the chunks that change. */
export class Unexplored {
  #traced = new Map<string, string>();

  /** An SVG path in cells, to be filled by the even-odd rule. */
  pathOf({ columns, rows }: MapSize, explored: View['explored']): string {
    this.#traced = new Map(
      Object.entries(explored).map(([key, cells]) => {
        return [`${key} ${cells}`, this.#traced.get(`${key} ${cells}`) ?? pathOfChunk(key, cells)];
      }),
    );
    const whole = `M0 0H${columns * cellsPerSquare}V${rows * cellsPerSquare}H0z`;
    return whole + [...this.#traced.values()].join('');
  }
}

import type { MapSize, View } from '../protocol/generated';
import { cellsPerSquare, chunkOf, squaresPerChunk } from '../protocol/geometry';
import { rowBits, squaresOf } from '../protocol/squares';

const cellsAcross = squaresPerChunk * cellsPerSquare;

/** A rectangle for each run of explored cells along a row of the chunk. */
function runsIn(key: string, cells: string): string {
  const [column, row] = chunkOf(key);
  const [left, top] = [column * cellsAcross, row * cellsAcross];
  const rectangle = (x: number, y: number, width: number, height: number) =>
    `M${left + x} ${top + y}h${width}v${height}h${-width}z`;
  if (!/[^#]/.test(cells)) return rectangle(0, 0, cellsAcross, cellsAcross);

  const squares = squaresOf(cells);
  const isExplored = (x: number, y: number) => {
    const index = Math.floor(y / cellsPerSquare) * squaresPerChunk + Math.floor(x / cellsPerSquare);
    return (rowBits(squares[index] ?? '.', y % cellsPerSquare) >> (x % cellsPerSquare)) & 1;
  };
  let path = '';
  for (let y = 0; y < cellsAcross; y++) {
    const bits = Array.from({ length: cellsAcross }, (_, x) => isExplored(x, y)).join('');
    for (const run of bits.matchAll(/1+/g)) path += rectangle(run.index, y, run[0].length, 1);
  }
  return path;
}

/** Draws the ground that nobody has explored, and traces again only the chunks that change. */
export class Unexplored {
  #traced = new Map<string, string>();

  /** An SVG path in cells, to be filled by the even-odd rule. */
  pathOf({ columns, rows }: MapSize, explored: View['explored']): string {
    this.#traced = new Map(
      Object.entries(explored).map(([key, cells]) => {
        return [`${key} ${cells}`, this.#traced.get(`${key} ${cells}`) ?? runsIn(key, cells)];
      }),
    );
    const whole = `M0 0H${columns * cellsPerSquare}V${rows * cellsPerSquare}H0z`;
    return whole + [...this.#traced.values()].join('');
  }
}

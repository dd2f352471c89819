import type { MapSize, View } from '../protocol/generated';
import { cellsPerSquare, chunkOf, squaresPerChunk } from '../protocol/geometry';
import { Fog, rowBits } from './ground/fog';

const cellsAcross = squaresPerChunk * cellsPerSquare;

/** A rectangle for each run of explored cells along a row of the chunk. */
function runsIn(fog: Fog, key: string, cells: string): string {
  const [column, row] = chunkOf(key);
  const [left, top] = [column * cellsAcross, row * cellsAcross];
  const rectangle = (x: number, y: number, width: number, height: number) =>
    `M${left + x} ${top + y}h${width}v${height}h${-width}z`;
  if (!/[^#]/.test(cells)) return rectangle(0, 0, cellsAcross, cellsAcross);

  const isExplored = (x: number, y: number) => {
    const { explored } = fog.at(
      Math.floor((left + x) / cellsPerSquare),
      Math.floor((top + y) / cellsPerSquare),
    );
    return (rowBits(explored, y % cellsPerSquare) >> (x % cellsPerSquare)) & 1;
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
    const fog = new Fog({ sight: {}, explored });
    this.#traced = new Map(
      Object.entries(explored).map(([key, cells]) => {
        return [`${key} ${cells}`, this.#traced.get(`${key} ${cells}`) ?? runsIn(fog, key, cells)];
      }),
    );
    const whole = `M0 0H${columns * cellsPerSquare}V${rows * cellsPerSquare}H0z`;
    return whole + [...this.#traced.values()].join('');
  }
}

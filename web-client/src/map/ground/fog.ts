import type { View } from '../../protocol/generated';
import { cellsPerSquare, chunkKey, squaresPerChunk, type Spot } from '../../protocol/geometry';
import { rowBits, sightOf, squaresOf, type SquareSight } from '../../protocol/squares';

export interface FogSquare extends SquareSight {
  /** Its cells, as `squaresOf` gives them. */
  explored: string;
}

const unknown: FogSquare = { level: '.', air: '.', inSight: '.', explored: '.' };

/** Whether ground shows on any side of a spot, such as one on a wall. */
export function showsBeside({ x, y }: Spot, rowAt: (x: number, y: number, row: number) => number) {
  const aside = 0.1;
  const cellOf = (along: number) => Math.floor(along * cellsPerSquare) & (cellsPerSquare - 1);
  const shows = (x: number, y: number) =>
    ((rowAt(Math.floor(x), Math.floor(y), cellOf(y)) >> cellOf(x)) & 1) === 1;
  return (
    shows(x - aside, y - aside) ||
    shows(x + aside, y - aside) ||
    shows(x - aside, y + aside) ||
    shows(x + aside, y + aside)
  );
}

/** Reads a view's sight and explored ground by square. It decodes only the chunks asked about. */
export class Fog {
  readonly #chunks = new Map<number, FogSquare[]>();

  constructor(private readonly view: Pick<View, 'sight' | 'explored'>) {}

  at(x: number, y: number): FogSquare {
    const chunk = this.#chunk(Math.floor(x / squaresPerChunk), Math.floor(y / squaresPerChunk));
    return chunk[(y % squaresPerChunk) * squaresPerChunk + (x % squaresPerChunk)] ?? unknown;
  }

  showsBeside(spot: Spot): boolean {
    return showsBeside(spot, (x, y, row) => rowBits(this.at(x, y).inSight, row));
  }

  #chunk(column: number, row: number): FogSquare[] {
    const id = row * 1024 + column;
    const chunk = this.#chunks.get(id) ?? this.#decode(chunkKey(column, row));
    this.#chunks.set(id, chunk);
    return chunk;
  }

  #decode(key: string): FogSquare[] {
    const explored = squaresOf(this.view.explored[key]);
    return sightOf(this.view.sight[key]).map((sight, index) => {
      return { ...sight, explored: explored[index] ?? '.' };
    });
  }
}

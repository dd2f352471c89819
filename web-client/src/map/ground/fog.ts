import type { View } from '../../protocol/generated';
import {
  cellsPerSquare,
  chunkKey,
  plus,
  squaresPerChunk,
  type Spot,
} from '../../protocol/geometry';

/** One square, in the protocol's letters: its light, its air, and two sets of its cells. */
export interface FogSquare {
  level: string;
  air: string;
  inSight: string;
  explored: string;
}

const unknown: FogSquare = { level: '.', air: '.', inSight: '.', explored: '.' };
const justBeside = [-1, 1].flatMap((y) => [-1, 1].map((x) => ({ x: x / 10, y: y / 10 })));

export function squaresOf(cells: string | undefined): string[] {
  return cells?.match(/[.#]|[\da-f]{16}/gi) ?? [];
}

/** The bits of one row of a square's cells. The first row is the number's lowest byte. */
export function rowBits(cells: string, row: number): number {
  if (cells.length === 1) return cells === '#' ? 0xff : 0;
  return parseInt(cells.slice(14 - 2 * row, 16 - 2 * row), 16);
}

/** Reads a view's sight and explored ground by square. It decodes each chunk once. */
export class Fog {
  readonly #chunks = new Map<number, FogSquare[]>();

  constructor(private readonly view: Pick<View, 'sight' | 'explored'>) {}

  at(x: number, y: number): FogSquare {
    const chunk = this.#chunk(Math.floor(x / squaresPerChunk), Math.floor(y / squaresPerChunk));
    return chunk[(y % squaresPerChunk) * squaresPerChunk + (x % squaresPerChunk)] ?? unknown;
  }

  /** Whether ground is in sight on any side of a spot, such as one on a wall. */
  showsBeside(spot: Spot): boolean {
    return justBeside.some((step) => {
      const { x, y } = plus(spot, step);
      const cell = (along: number) => Math.floor((along % 1) * cellsPerSquare);
      return (rowBits(this.at(Math.floor(x), Math.floor(y)).inSight, cell(y)) >> cell(x)) & 1;
    });
  }

  #chunk(column: number, row: number): FogSquare[] {
    const id = row * 1024 + column;
    const chunk = this.#chunks.get(id) ?? this.#decode(chunkKey(column, row));
    this.#chunks.set(id, chunk);
    return chunk;
  }

  #decode(key: string): FogSquare[] {
    const sight = this.view.sight[key];
    const [inSight, explored] = [squaresOf(sight?.cells), squaresOf(this.view.explored[key])];
    return Array.from({ length: squaresPerChunk ** 2 }, (_, index) => ({
      level: sight?.levels[index] ?? '.',
      air: sight?.air?.[index] ?? '.',
      inSight: inSight[index] ?? '.',
      explored: explored[index] ?? '.',
    }));
  }
}

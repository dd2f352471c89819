import { changedKeys } from '../../protocol/collections';
import type { MapSize, View } from '../../protocol/generated';
import {
  cellsPerSquare,
  chunkOf,
  clamp,
  squaresPerChunk,
  type Spot,
} from '../../protocol/geometry';
import { rowBits, squaresOf } from '../../protocol/squares';
import { showsBeside } from './fog';

/** A square's level of light, and its air, is kept as the place of its letter here. */
export const levelLetters = '.ngdb';
export const airLetters = '.fmh';

export type Ground = Pick<View, 'sight' | 'explored'>;

/** Each of these returns whether the square was different. */
function setLetter(values: Uint8Array, square: number, letters: string, letter = '.'): boolean {
  const was = values[square];
  return was !== (values[square] = letters.indexOf(letter));
}

function setCells(rows: Uint8Array, square: number, cells = '.'): boolean {
  let differs = false;
  for (let row = 0; row < cellsPerSquare; row++) {
    const [place, bits] = [square * cellsPerSquare + row, rowBits(cells, row)];
    differs ||= rows[place] !== bits;
    rows[place] = bits;
  }
  return differs;
}

/** The fog of every square of a map, row by row, which follows the views that are drawn. */
export class FogGrid {
  readonly levels: Uint8Array;
  readonly air: Uint8Array;
  /** These two have a byte for each row of a square's cells. */
  readonly inSight: Uint8Array;
  readonly explored: Uint8Array;

  constructor(readonly size: MapSize) {
    const squares = size.columns * size.rows;
    this.levels = new Uint8Array(squares);
    this.air = new Uint8Array(squares);
    this.inSight = new Uint8Array(squares * cellsPerSquare);
    this.explored = new Uint8Array(squares * cellsPerSquare);
  }

  /** The edge repeats beyond the map, or the fog would creep in from outside. */
  placeOf(x: number, y: number): number {
    const { columns, rows } = this.size;
    return clamp(y, 0, rows - 1) * columns + clamp(x, 0, columns - 1);
  }

  /** Catches up from one view to the next, and returns the squares that changed. */
  update(before: Ground, view: Ground): Spot[] {
    const changed: Spot[] = [];
    for (const key of changedKeys(before.sight, view.sight)) {
      const { levels, air, cells } = view.sight[key] ?? {};
      const inSight = squaresOf(cells);
      this.#setChunk(key, changed, (square, index) => {
        const lit = setLetter(this.levels, square, levelLetters, levels?.[index]);
        const aired = setLetter(this.air, square, airLetters, air?.[index]);
        return setCells(this.inSight, square, inSight[index]) || lit || aired;
      });
    }
    for (const key of changedKeys(before.explored, view.explored)) {
      const explored = squaresOf(view.explored[key]);
      this.#setChunk(key, changed, (square, index) => {
        return setCells(this.explored, square, explored[index]);
      });
    }
    return changed;
  }

  showsBeside(spot: Spot): boolean {
    return showsBeside(
      spot,
      (x, y, row) => this.inSight[this.placeOf(x, y) * cellsPerSquare + row] ?? 0,
    );
  }

  #setChunk(key: string, changed: Spot[], set: (square: number, index: number) => boolean): void {
    const [column, row] = chunkOf(key);
    const { columns, rows } = this.size;
    for (let index = 0; index < squaresPerChunk ** 2; index++) {
      const x = column * squaresPerChunk + (index % squaresPerChunk);
      const y = row * squaresPerChunk + Math.floor(index / squaresPerChunk);
      if (x < columns && y < rows && set(y * columns + x, index)) changed.push({ x, y });
    }
  }
}

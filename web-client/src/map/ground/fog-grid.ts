import { changedKeys } from '../../protocol/collections';
import type { MapSize, View } from '../../protocol/generated';
import { cellsPerSquare, chunkOf, clamp, squareOfChunk, type Spot } from '../../protocol/geometry';
import { rowBits, sightOf, squaresOf } from '../../protocol/squares';
import { showsBeside } from './fog';

/** A square's level of light, and its air, is kept as the place of its letter here. */
export const levelLetters = '.ngdb';
export const airLetters = '.fmh';

export type Ground = Pick<View, 'sight' | 'explored'>;

/** Each of these returns whether the square was different. */
function setLetter(values: Uint8Array, square: number, letters: string, letter: string): boolean {
  const was = values[square];
  return was !== (values[square] = letters.indexOf(letter));
}

function setCells(rows: Uint8Array, square: number, cells: string): boolean {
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
      this.#setChunk(key, sightOf(view.sight[key]), changed, (square, { level, air, inSight }) => {
        const lit = setLetter(this.levels, square, levelLetters, level);
        const aired = setLetter(this.air, square, airLetters, air);
        return setCells(this.inSight, square, inSight) || lit || aired;
      });
    }
    for (const key of changedKeys(before.explored, view.explored)) {
      this.#setChunk(key, squaresOf(view.explored[key]), changed, (square, cells) => {
        return setCells(this.explored, square, cells);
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

  #setChunk<Told>(
    key: string,
    squares: Told[],
    changed: Spot[],
    set: (square: number, told: Told) => boolean,
  ): void {
    const chunk = chunkOf(key);
    const { columns, rows } = this.size;
    squares.forEach((told, index) => {
      const at = squareOfChunk(chunk, index);
      if (at.x < columns && at.y < rows && set(at.y * columns + at.x, told)) changed.push(at);
    });
  }
}

// The texts in which the protocol tells the 64 squares of a chunk.

import type { SightChunk } from './generated';
import { cellsPerSquare, squaresPerChunk } from './geometry';

const blank = '.'.repeat(squaresPerChunk ** 2);
const beforeA = 'A'.charCodeAt(0) - 1;

/** Each square's cells: "." for none, "#" for all, or 16 hex digits. */
export function squaresOf(cells = blank): string[] {
  return cells.match(/[.#]|[\da-f]{16}/g) ?? [];
}

/** What is seen of one square, in the protocol's letters. */
export interface SquareSight {
  level: string;
  air: string;
  /** Its cells, as `squaresOf` gives them. */
  inSight: string;
}

/** Of each of a chunk's squares. Nothing is seen of a chunk that the view lacks. */
export function sightOf(chunk: SightChunk | undefined): SquareSight[] {
  return squaresOf(chunk?.cells).map((inSight, index) => {
    return { level: chunk?.levels[index] ?? '.', air: chunk?.air?.[index] ?? '.', inSight };
  });
}

/** The bits of one row of a square's cells. The first row is the number's lowest byte. */
export function rowBits(cells: string, row: number): number {
  if (cells.length === 1) return cells === '#' ? 0xff : 0;
  return parseInt(cells.slice(14 - 2 * row, 16 - 2 * row), 16);
}

/** The 16 digits for a staircase of cells, which a beat tells by its corner and its outline. */
function staircase(told: string): string {
  const corner = 'wxyz'.indexOf(told.charAt(0));
  const rows = [];
  let bits = 0xff;
  for (let outline = parseInt(told.slice(1), 32); rows.length < cellsPerSquare; outline >>= 1) {
    if (outline & 1) bits = corner & 1 ? (bits << 1) & 0xff : bits >> 1;
    else rows.push(bits.toString(16).padStart(2, '0'));
  }
  return (corner & 2 ? rows : rows.reverse()).join('');
}

/** A capital passes over so many squares, which stay as they were. */
function amended(squares: string[], told: Iterable<string>): string {
  let place = 0;
  for (const square of told) {
    if (square >= 'A' && square <= 'Z') place += square.charCodeAt(0) - beforeA;
    else squares[place++] = square;
  }
  return squares.join('');
}

export function amendedLetters(letters = blank, told: string): string {
  return told === '' ? letters : amended([...letters], told);
}

export function amendedCells(cells = blank, told: string): string {
  const squares = told.replace(/[w-z].{3}/g, staircase).match(/[.#A-Z]|.{16}/g);
  return squares ? amended(squaresOf(cells), squares) : cells;
}

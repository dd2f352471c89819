// Light and air are ruled by the square. This rounds their staircases into pools, which stop at walls.

import { cellsPerSquare, clamp } from '../../protocol/geometry';
import { airLetters, levelLetters, type FogGrid } from './fog-grid';

const cells = cellsPerSquare ** 2;
const lightOf = [...levelLetters].map((letter) => ({ b: 1, d: 0.47, g: 0.47 })[letter] ?? 0);
const greyOf = [...levelLetters].map((letter) => Number(letter === 'g' || letter === 'n'));
/** A square behind a wall decides only a cell that has no other, such as the wall's far half. */
const sayFromBehind = 1e-5;

/** A quadratic B-spline: the weight of a square whose centre is `away` along one axis. */
function spline(away: number): number {
  return Math.abs(away) < 0.5 ? 0.75 - away ** 2 : (1.5 - Math.abs(away)) ** 2 / 2;
}

/** For each cell, the weights of the nine squares around. */
const weights = Float32Array.from({ length: 9 * cells }, (_, index) => {
  const [cell, square] = [Math.floor(index / 9), index % 9];
  const along = (step: number, side: number) => spline((step + 0.5) / cellsPerSquare + 0.5 - side);
  return (
    along(cell % cellsPerSquare, square % 3) *
    along(Math.floor(cell / cellsPerSquare), Math.floor(square / 3))
  );
});

/** One square's cells, row by row, with values from 0 to 1. */
export class Pools {
  readonly light = new Float32Array(cells);
  readonly grey = new Float32Array(cells);
  /** Falls off where sight ends on open ground, as at the limit of a torch. */
  readonly strength = new Float32Array(cells);
  /** Four to a cell: the thickness of each kind of air but the first, which is clear. */
  readonly air = new Float32Array(airLetters.length * cells);
  hasAir = false;
  readonly #levels = new Uint8Array(9);
  readonly #airs = new Uint8Array(9);

  /** `around` is the places in the fog of the nine squares. */
  mix(fog: FogGrid, around: Int32Array, partings: () => Uint16Array | undefined): void {
    const [levels, airs] = [this.#levels, this.#airs];
    let isEven = true;
    this.hasAir = false;
    for (let square = 0; square < 9; square++) {
      levels[square] = fog.levels[around[square] ?? 0] ?? 0;
      airs[square] = fog.air[around[square] ?? 0] ?? 0;
      isEven &&= levels[square] === levels[0];
      this.hasAir ||= airs[square] !== 0;
    }
    if (isEven && !this.hasAir) {
      this.light.fill(lightOf[levels[0] ?? 0] ?? 0);
      this.grey.fill(greyOf[levels[0] ?? 0] ?? 0);
      this.strength.fill(1);
      return;
    }
    const parted = partings();
    for (let cell = 0; cell < cells; cell++) this.#mixLight(cell, parted?.[cell] ?? 0);
    if (!this.hasAir) return;
    this.air.fill(0);
    for (let cell = 0; cell < cells; cell++) this.#mixAir(cell, parted?.[cell] ?? 0);
  }

  #mixLight(cell: number, parted: number): void {
    let say = 0;
    let light = 0;
    let grey = 0;
    let seen = 0;
    let unseen = 0;
    for (let square = 0; square < 9; square++) {
      const level = this.#levels[square] ?? 0;
      const weight = weights[9 * cell + square] ?? 0;
      const isBehind = ((parted >> square) & 1) === 1;
      if (level === 0) {
        if (!isBehind && this.#airs[square] === 0) unseen += weight;
        continue;
      }
      if (!isBehind) seen += weight;
      const share = isBehind ? weight * sayFromBehind : weight;
      say += share;
      light += share * (lightOf[level] ?? 0);
      grey += share * (greyOf[level] ?? 0);
    }
    this.light[cell] = light / (say || 1);
    this.grey[cell] = grey / (say || 1);
    this.strength[cell] = seen > 0 ? clamp((1.4 * seen) / (seen + unseen) - 0.3, 0, 1) : 1;
  }

  #mixAir(cell: number, parted: number): void {
    const weightOf = (square: number) => ((parted >> square) & 1 ? 0 : weights[9 * cell + square]);
    let reached = 0;
    for (let square = 0; square < 9; square++) reached += weightOf(square) ?? 0;
    for (let square = 0; square < 9; square++) {
      const kind = this.#airs[square] ?? 0;
      if (kind === 0) continue;
      const place = airLetters.length * cell + kind - 1;
      this.air[place] = (this.air[place] ?? 0) + (weightOf(square) ?? 0) / (reached || 1);
    }
  }
}

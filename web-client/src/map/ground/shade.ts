// Turns the ruled light and the explored ground into soft-edged pixels, one a cell.

import { cellsPerSquare, type Spot } from '../../protocol/geometry';
import type { FogGrid } from './fog-grid';
import { Pools } from './pools';
import type { Shutters } from './shutters';

/** The four bytes of a pixel, as the ground's shader reads them. */
export const channel = { light: 0, inSight: 1, explored: 2, grey: 3 } as const;

const cells = cellsPerSquare ** 2;
const blur = [1, 2, 3, 2, 1];
/** The blur reaches this many cells into the squares around. */
const apron = 2;
const span = cellsPerSquare + 2 * apron;

/** The blur along a row, for each pattern of five cells. */
const blurred = Uint8Array.from({ length: 2 ** blur.length }, (_, bits) => {
  return blur.reduce((sum, weight, tap) => sum + weight * ((bits >> tap) & 1), 0);
});

/** How much of each of a square's cells is covered, once the edges are softened. */
class Coverage {
  readonly shares = new Float32Array(cells);
  readonly #rows = new Uint16Array(span);
  readonly #alongRows = new Uint8Array(span * cellsPerSquare);

  measure(masks: Uint8Array, around: Int32Array): void {
    let all = 2 ** span - 1;
    let any = 0;
    for (let row = 0; row < span; row++) {
      const y = row + cellsPerSquare - apron;
      const first = 3 * Math.floor(y / cellsPerSquare);
      let bits = 0;
      for (let side = 0; side < 3; side++) {
        const place = (around[first + side] ?? 0) * cellsPerSquare + (y % cellsPerSquare);
        bits |= (masks[place] ?? 0) << (side * cellsPerSquare);
      }
      bits = (bits >> (cellsPerSquare - apron)) & (2 ** span - 1);
      this.#rows[row] = bits;
      all &= bits;
      any |= bits;
    }
    if (any === 0 || all === 2 ** span - 1) this.shares.fill(Number(any !== 0));
    else this.#soften();
  }

  #soften(): void {
    const alongRows = this.#alongRows;
    for (let cell = 0; cell < alongRows.length; cell++) {
      const bits = this.#rows[Math.floor(cell / cellsPerSquare)] ?? 0;
      alongRows[cell] = blurred[(bits >> (cell % cellsPerSquare)) & (blurred.length - 1)] ?? 0;
    }
    for (let cell = 0; cell < cells; cell++) {
      let sum = 0;
      for (let tap = 0; tap < blur.length; tap++) {
        sum += (blur[tap] ?? 0) * (alongRows[cell + tap * cellsPerSquare] ?? 0);
      }
      this.shares[cell] = sum / 81;
    }
  }
}

/** The pixels of one square at a time, row by row. They depend on the eight around it too. */
export class Shade {
  readonly pixels = new Uint8ClampedArray(4 * cells);
  /** Fog, magical darkness and haze. */
  readonly air = new Uint8ClampedArray(4 * cells);
  /** The same two, with a number for each pixel. */
  readonly packed = new Uint32Array(this.pixels.buffer);
  readonly packedAir = new Uint32Array(this.air.buffer);
  hasAir = false;
  readonly #around = new Int32Array(9);
  readonly #pools = new Pools();
  readonly #seen = new Coverage();
  readonly #known = new Coverage();

  constructor(
    private readonly fog: FogGrid,
    private readonly shutters: Shutters,
  ) {}

  turnTo(square: Spot): void {
    const { fog, pixels } = this;
    const [around, pools] = [this.#around, this.#pools];
    for (let index = 0; index < 9; index++) {
      around[index] = fog.placeOf(square.x + (index % 3) - 1, square.y + Math.floor(index / 3) - 1);
    }
    pools.mix(fog, around, () => this.shutters.partingsIn(square));
    this.#seen.measure(fog.inSight, around);
    this.#known.measure(fog.explored, around);

    for (let cell = 0; cell < cells; cell++) {
      const seen = (this.#seen.shares[cell] ?? 0) * (pools.strength[cell] ?? 0);
      pixels[4 * cell + channel.light] = 255 * (pools.light[cell] ?? 0);
      pixels[4 * cell + channel.grey] = 255 * (pools.grey[cell] ?? 0);
      pixels[4 * cell + channel.inSight] = 255 * seen;
      pixels[4 * cell + channel.explored] = 255 * (this.#known.shares[cell] ?? 0);
    }
    if (pools.hasAir) pools.air.forEach((thickness, byte) => (this.air[byte] = 255 * thickness));
    else if (this.hasAir) this.air.fill(0);
    this.hasAir = pools.hasAir;
  }
}

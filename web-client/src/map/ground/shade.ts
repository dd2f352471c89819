// Turns the ruled light and the explored ground into soft-edged pixels, one a cell.

import { cellsPerSquare } from '../../protocol/geometry';
import { rowBits } from './fog';
import { firstCell, shadeSide, squaresAcross, type Neighbourhood } from './neighbourhood';
import { pools, type Pools } from './pools';

/** The four bytes of a pixel, as the ground's shader reads them. */
export const channel = { light: 0, inSight: 1, explored: 2, grey: 3 } as const;

/** The bytes of a pixel of air, by the protocol's letters: fog, magical darkness and haze. */
export const airChannel: Record<string, number> = { f: 0, m: 1, h: 2 };

/** `shadeSide` by `shadeSide` pixels each. */
export interface Shade {
  pixels: Uint8ClampedArray;
  /** Absent where it is clear. */
  air?: Uint8ClampedArray;
}

const blur = [1 / 9, 2 / 9, 3 / 9, 2 / 9, 1 / 9];
const cellsAcross = squaresAcross * cellsPerSquare;

function cellMask(squares: string[]): Float32Array {
  const mask = new Float32Array(cellsAcross * cellsAcross);
  squares.forEach((square, index) => {
    const left = (index % squaresAcross) * cellsPerSquare;
    const top = Math.floor(index / squaresAcross) * cellsPerSquare;
    for (let row = 0; row < cellsPerSquare; row++) {
      const bits = rowBits(square, row);
      for (let column = 0; column < cellsPerSquare; column++) {
        mask[(top + row) * cellsAcross + left + column] = (bits >> column) & 1;
      }
    }
  });
  return mask;
}

/** Blurs and crops each row, and transposes, so that doing it twice blurs both ways. */
function blurRows(cells: Float32Array): Float32Array {
  const height = cells.length / cellsAcross;
  const first = firstCell - (blur.length - 1) / 2;
  const result = new Float32Array(shadeSide * height);
  for (let x = 0; x < shadeSide; x++) {
    for (let y = 0; y < height; y++) {
      let sum = 0;
      for (let tap = 0; tap < blur.length; tap++) {
        sum += (blur[tap] ?? 0) * (cells[y * cellsAcross + first + x + tap] ?? 0);
      }
      result[x * height + y] = sum;
    }
  }
  return result;
}

function coverage(squares: string[]): Float32Array {
  const [first = '.'] = squares;
  if (first.length === 1 && squares.every((square) => square === first)) {
    return new Float32Array(shadeSide * shadeSide).fill(Number(first === '#'));
  }
  return blurRows(blurRows(cellMask(squares)));
}

function airPixels(air: Pools['air']): Shade['air'] {
  if (Object.keys(air).length === 0) return undefined;
  const pixels = new Uint8ClampedArray(4 * shadeSide * shadeSide);
  for (const [letter, byte] of Object.entries(airChannel)) {
    air[letter]?.forEach((thickness, pixel) => (pixels[4 * pixel + byte] = 255 * thickness));
  }
  return pixels;
}

export function shade(around: Neighbourhood): Shade {
  const { light, grey, strength, air } = pools(around);
  const seen = coverage(around.inSight);
  const known = coverage(around.explored);

  const pixels = new Uint8ClampedArray(4 * shadeSide * shadeSide);
  for (let pixel = 0; pixel < shadeSide * shadeSide; pixel++) {
    pixels[4 * pixel + channel.light] = 255 * (light[pixel] ?? 0);
    pixels[4 * pixel + channel.grey] = 255 * (grey[pixel] ?? 0);
    pixels[4 * pixel + channel.inSight] = 255 * (seen[pixel] ?? 0) * (strength[pixel] ?? 0);
    pixels[4 * pixel + channel.explored] = 255 * (known[pixel] ?? 0);
  }
  return { pixels, air: airPixels(air) };
}

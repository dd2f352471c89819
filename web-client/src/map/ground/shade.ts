// Turns the ruled light and the explored ground into soft-edged pixels, one a cell.

import type { MapSize, View } from '../../protocol/generated';
import { cellsPerSquare, chunkKey, clamp, squaresPerChunk } from '../../protocol/geometry';

export type Fog = Pick<View, 'sight' | 'explored'>;

/** The four bytes of a pixel, as the ground's shader reads them. */
export const channel = { light: 0, inSight: 1, explored: 2, grey: 3 } as const;

export const chunkCells = squaresPerChunk * cellsPerSquare;
/** A chunk's pixels have a rim of one from its neighbours, so that filtering shows no seam. */
export const shadeSide = chunkCells + 2;

const lightOf: Record<string, number> = { b: 255, d: 120, g: 120, n: 0 };
const blur = [1 / 9, 2 / 9, 3 / 9, 2 / 9, 1 / 9];
/** The work reaches this many squares into the neighbouring chunks. */
const apron = 2;
const squaresAcross = squaresPerChunk + 2 * apron;
const cellsAcross = squaresAcross * cellsPerSquare;
const firstCell = apron * cellsPerSquare - 1;

/** A chunk's squares and those of its apron, row by row. */
export interface Neighbourhood {
  levels: string[];
  inSight: string[];
  explored: string[];
}

function squaresOf(cells: string | undefined): string[] {
  return cells?.match(/[.#]|[\da-f]{16}/gi) ?? [];
}

export function neighbourhood(fog: Fog, size: MapSize, column: number, row: number): Neighbourhood {
  const chunks = new Map<string, Neighbourhood>();
  const around: Neighbourhood = { levels: [], inSight: [], explored: [] };
  for (let down = -apron; down < squaresPerChunk + apron; down++) {
    for (let right = -apron; right < squaresPerChunk + apron; right++) {
      // The edge repeats beyond the map, or the fog would creep in from outside.
      const x = clamp(column * squaresPerChunk + right, 0, size.columns - 1);
      const y = clamp(row * squaresPerChunk + down, 0, size.rows - 1);
      const key = chunkKey(Math.floor(x / squaresPerChunk), Math.floor(y / squaresPerChunk));
      const chunk = chunks.get(key) ?? {
        levels: [...(fog.sight[key]?.levels ?? '')],
        inSight: squaresOf(fog.sight[key]?.cells),
        explored: squaresOf(fog.explored[key]),
      };
      chunks.set(key, chunk);
      const index = (y % squaresPerChunk) * squaresPerChunk + (x % squaresPerChunk);
      around.levels.push(chunk.levels[index] ?? '.');
      around.inSight.push(chunk.inSight[index] ?? '.');
      around.explored.push(chunk.explored[index] ?? '.');
    }
  }
  return around;
}

/** The bits of one row of a square's cells. The first row is the number's lowest byte. */
function rowBits(square: string, row: number): number {
  if (square.length === 1) return square === '#' ? 0xff : 0;
  return parseInt(square.slice(14 - 2 * row, 16 - 2 * row), 16);
}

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

/** How one of the result's rows or columns is mixed from a run of the source's. */
interface Taps {
  first: number;
  weights: number[];
}

const cellTaps = Array.from({ length: shadeSide }, (_, pixel): Taps => {
  return { first: firstCell + pixel - (blur.length - 1) / 2, weights: blur };
});

/** A quadratic B-spline over the squares, which rounds a light's staircase into a pool. */
const squareTaps = Array.from({ length: shadeSide }, (_, pixel): Taps => {
  const at = (firstCell + pixel + 0.5) / cellsPerSquare;
  const part = at % 1;
  const weights = [(1 - part) ** 2 / 2, 0.5 + part * (1 - part), part ** 2 / 2];
  return { first: Math.floor(at) - 1, weights };
});

/** Filters each row and transposes, so that doing it twice filters both ways. */
function filterRows(source: ArrayLike<number>, width: number, taps: Taps[]): Float32Array {
  const height = source.length / width;
  const result = new Float32Array(taps.length * height);
  taps.forEach(({ first, weights }, x) => {
    for (let y = 0; y < height; y++) {
      let sum = 0;
      for (let tap = 0; tap < weights.length; tap++) {
        sum += (weights[tap] ?? 0) * (source[y * width + first + tap] ?? 0);
      }
      result[x * height + y] = sum;
    }
  });
  return result;
}

function filtered(source: ArrayLike<number>, side: number, taps: Taps[]): Float32Array {
  return filterRows(filterRows(source, side, taps), side, taps);
}

function coverage(squares: string[]): Float32Array {
  const [first = '.'] = squares;
  if (first.length === 1 && squares.every((square) => square === first)) {
    return new Float32Array(shadeSide * shadeSide).fill(Number(first === '#'));
  }
  return filtered(cellMask(squares), cellsAcross, cellTaps);
}

/** `shadeSide` by `shadeSide` pixels. */
export function shade({ levels, inSight, explored }: Neighbourhood): Uint8ClampedArray {
  const smoothed = (value: (level: string) => number) => {
    return filtered(levels.map(value), squaresAcross, squareTaps);
  };
  // Squares out of sight have no say in the level, so a shadow's edge is the cells' alone.
  const say = smoothed((level) => Number(level !== '.'));
  const light = smoothed((level) => lightOf[level] ?? 0);
  const grey = smoothed((level) => (level === 'g' || level === 'n' ? 255 : 0));
  const seen = coverage(inSight);
  const known = coverage(explored);

  const pixels = new Uint8ClampedArray(4 * shadeSide * shadeSide);
  say.forEach((weight, pixel) => {
    pixels[4 * pixel + channel.light] = (light[pixel] ?? 0) / (weight || 1);
    pixels[4 * pixel + channel.grey] = (grey[pixel] ?? 0) / (weight || 1);
    pixels[4 * pixel + channel.inSight] = 255 * (seen[pixel] ?? 0);
    pixels[4 * pixel + channel.explored] = 255 * (known[pixel] ?? 0);
  });
  return pixels;
}

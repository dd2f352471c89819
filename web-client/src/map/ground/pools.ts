// Light and air are ruled by the square. This rounds their staircases into pools, which stop at walls.

import { cellsPerSquare, clamp, type Spot } from '../../protocol/geometry';
import {
  firstCell,
  isEven,
  mayTouch,
  shadeSide,
  squaresAcross,
  type Neighbourhood,
  type Shutter,
} from './neighbourhood';

/** `shadeSide` by `shadeSide` values each, from 0 to 1. */
export interface Pools {
  light: Float32Array;
  grey: Float32Array;
  /** Falls off where sight ends on open ground, as at the limit of a torch. */
  strength: Float32Array;
  /** The thickness of each kind of air that is about, by its letter. */
  air: Record<string, Float32Array>;
}

const lightOf: Record<string, number> = { b: 1, d: 0.47, g: 0.47 };
const steps = [-1, 0, 1];
/** A square behind a wall decides only a pixel that has no other, such as the wall's far half. */
const sayFromBehind = 1e-5;

/** A quadratic B-spline: the weight of a square whose centre is `away` along one axis. */
function spline(away: number): number {
  return Math.abs(away) < 0.5 ? 0.75 - away ** 2 : (1.5 - Math.abs(away)) ** 2 / 2;
}

function turn(a: Spot, b: Spot, c: Spot): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

function parts({ from, to }: Shutter, a: Spot, b: Spot): boolean {
  return turn(from, to, a) * turn(from, to, b) <= 0 && turn(a, b, from) * turn(a, b, to) <= 0;
}

/** The nine squares that a square's pixels are mixed from, and the shutters among them. */
function mixture({ levels, air, shutters }: Neighbourhood, x: number, y: number) {
  const squares = steps.flatMap((down) => {
    return steps.map((right) => ({
      centre: { x: x + right + 0.5, y: y + down + 0.5 },
      level: levels[(y + down) * squaresAcross + x + right] ?? '.',
      air: air[(y + down) * squaresAcross + x + right] ?? '.',
    }));
  });
  const even = isEven(squares.map(({ level, air }) => level + air));
  const near = even ? [] : shutters.filter((each) => mayTouch(each, { x: x - 1, y: y - 1 }, 3));
  return { squares, near };
}

type Mixture = ReturnType<typeof mixture>;

function mix({ squares, near }: Mixture, at: Spot, pools: Pools, pixel: number): void {
  let [say, light, grey, seen, unseen, reached] = [0, 0, 0, 0, 0, 0];
  for (const { centre, level, air } of squares) {
    const weight = spline(at.x - centre.x) * spline(at.y - centre.y);
    const behind = near.some((shutter) => parts(shutter, at, centre));
    if (!behind) reached += weight;
    const thickness = behind ? undefined : pools.air[air];
    if (thickness) thickness[pixel] = (thickness[pixel] ?? 0) + weight;
    if (level === '.') {
      if (!behind && air === '.') unseen += weight;
      continue;
    }
    if (!behind) seen += weight;
    const share = behind ? weight * sayFromBehind : weight;
    say += share;
    light += share * (lightOf[level] ?? 0);
    if (level === 'g' || level === 'n') grey += share;
  }
  for (const letter in pools.air) {
    const thickness = pools.air[letter];
    if (thickness) thickness[pixel] = (thickness[pixel] ?? 0) / (reached || 1);
  }
  pools.light[pixel] = light / (say || 1);
  pools.grey[pixel] = grey / (say || 1);
  pools.strength[pixel] = seen > 0 ? clamp((1.4 * seen) / (seen + unseen) - 0.3, 0, 1) : 1;
}

export function pools(around: Neighbourhood): Pools {
  const values = () => new Float32Array(shadeSide * shadeSide);
  const letters = [...new Set(around.air)].filter((letter) => letter !== '.');
  const air = Object.fromEntries(letters.map((letter) => [letter, values()]));
  const result = { light: values(), grey: values(), strength: values(), air };
  const placeOf = (pixel: number) => (firstCell + pixel + 0.5) / cellsPerSquare;
  const mixtures: Mixture[] = [];
  for (let row = 0; row < shadeSide; row++) {
    for (let column = 0; column < shadeSide; column++) {
      const at = { x: placeOf(column), y: placeOf(row) };
      const [x, y] = [Math.floor(at.x), Math.floor(at.y)];
      const from = (mixtures[y * squaresAcross + x] ??= mixture(around, x, y));
      mix(from, at, result, row * shadeSide + column);
    }
  }
  return result;
}

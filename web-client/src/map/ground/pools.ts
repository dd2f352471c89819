// Light is ruled by the square. This rounds its staircases into pools, which stop at walls.

import { cellsPerSquare, clamp, type Spot } from '../../protocol/geometry';
import {
  firstCell,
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
function mixture({ levels, shutters }: Neighbourhood, x: number, y: number) {
  const squares = steps.flatMap((down) => {
    return steps.map((right) => ({
      centre: { x: x + right + 0.5, y: y + down + 0.5 },
      level: levels[(y + down) * squaresAcross + x + right] ?? '.',
    }));
  });
  const even = squares.every(({ level }) => level === squares[0]?.level);
  const near = even ? [] : shutters.filter((each) => mayTouch(each, { x: x - 1, y: y - 1 }, 3));
  return { squares, near };
}

type Mixture = ReturnType<typeof mixture>;

function mix({ squares, near }: Mixture, at: Spot, pools: Pools, pixel: number): void {
  let [say, light, grey, seen, unseen] = [0, 0, 0, 0, 0];
  for (const { centre, level } of squares) {
    const weight = spline(at.x - centre.x) * spline(at.y - centre.y);
    const behind = near.some((shutter) => parts(shutter, at, centre));
    if (level === '.') {
      if (!behind) unseen += weight;
      continue;
    }
    if (!behind) seen += weight;
    const share = behind ? weight * sayFromBehind : weight;
    say += share;
    light += share * (lightOf[level] ?? 0);
    if (level === 'g' || level === 'n') grey += share;
  }
  pools.light[pixel] = light / (say || 1);
  pools.grey[pixel] = grey / (say || 1);
  pools.strength[pixel] = seen > 0 ? clamp((1.4 * seen) / (seen + unseen) - 0.3, 0, 1) : 1;
}

export function pools(around: Neighbourhood): Pools {
  const values = () => new Float32Array(shadeSide * shadeSide);
  const result = { light: values(), grey: values(), strength: values() };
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

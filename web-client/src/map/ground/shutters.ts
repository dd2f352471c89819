// The walls and closed doors at which pools of light and air stop.

import { changedKeys } from '../../protocol/collections';
import type { DoorInfo, Stroke, View, WallKind } from '../../protocol/generated';
import { cellsPerSquare, spotOf, type Spot } from '../../protocol/geometry';

export type Building = Pick<View, 'walls' | 'doors'>;
type Shutter = Stroke | DoorInfo;

const opaque: WallKind[] = ['wall', 'door', 'secret-door', 'curtain'];

function isShut(shutter: Shutter): boolean {
  return 'kind' in shutter ? opaque.includes(shutter.kind) : shutter.state !== 'open';
}

const keyOf = (x: number, y: number) => (y + 2) * 4096 + x + 2;

/** The squares that have a cell which it may part from the centre of a neighbour. */
function squaresNear(shutter: Shutter): Spot[] {
  const [from, to] = [spotOf(shutter.from), spotOf(shutter.to)];
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const first = (axis: 'x' | 'y') => Math.ceil(Math.min(from[axis], to[axis]) - 1.5);
  const last = (axis: 'x' | 'y') => Math.floor(Math.max(from[axis], to[axis]) + 0.5);
  const squares = [];
  for (let y = first('y'); y <= last('y'); y++) {
    for (let x = first('x'); x <= last('x'); x++) {
      if (Math.abs(turn(from, to, x + 0.5, y + 0.5)) <= 1.5 * length) squares.push({ x, y });
    }
  }
  return squares;
}

function turn(a: Spot, b: Spot, x: number, y: number): number {
  return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
}

function addPartings(parted: Uint16Array, shutter: Shutter, square: Spot): void {
  const [from, to] = [spotOf(shutter.from), spotOf(shutter.to)];
  for (let neighbour = 0; neighbour < 9; neighbour++) {
    const centre = {
      x: square.x + (neighbour % 3) - 0.5,
      y: square.y + Math.floor(neighbour / 3) - 0.5,
    };
    const side = turn(from, to, centre.x, centre.y);
    for (let cell = 0; cell < parted.length; cell++) {
      const x = square.x + ((cell % cellsPerSquare) + 0.5) / cellsPerSquare;
      const y = square.y + (Math.floor(cell / cellsPerSquare) + 0.5) / cellsPerSquare;
      if (side * turn(from, to, x, y) > 0) continue;
      if (turn(centre, from, x, y) * turn(centre, to, x, y) > 0) continue;
      parted[cell] = (parted[cell] ?? 0) | (1 << neighbour);
    }
  }
}

export class Shutters {
  readonly #near = new Map<number, { shutters: Shutter[]; parted?: Uint16Array }>();

  /** Catches up from one view to the next, and returns the squares that may now look different. */
  update(before: Building, view: Building): Spot[] {
    const changedIn = ({ walls, doors }: Building) => {
      const strokes = changedKeys(before.walls, view.walls).flatMap((key) => walls[key] ?? []);
      const leaves = changedKeys(before.doors, view.doors).flatMap((key) => doors[key] ?? []);
      return new Set([...strokes, ...leaves].filter(isShut));
    };
    // A patch leaves the strokes that it does not name as the very same objects.
    const [gone, present] = [changedIn(before), changedIn(view)];
    const added = [...present].filter((shutter) => !gone.delete(shutter));
    return [
      ...[...gone].flatMap((one) => this.#refile(one, (all) => all.filter((any) => any !== one))),
      ...added.flatMap((one) => this.#refile(one, (all) => [...all, one])),
    ];
  }

  /** For each cell of a square, a bit for each of the nine squares around from which it is parted. */
  partingsIn(square: Spot): Uint16Array | undefined {
    const near = this.#near.get(keyOf(square.x, square.y));
    if (!near || near.parted) return near?.parted;
    near.parted = new Uint16Array(cellsPerSquare ** 2);
    for (const shutter of near.shutters) addPartings(near.parted, shutter, square);
    return near.parted;
  }

  #refile(shutter: Shutter, change: (shutters: Shutter[]) => Shutter[]): Spot[] {
    const squares = squaresNear(shutter);
    for (const key of squares.map(({ x, y }) => keyOf(x, y))) {
      this.#near.set(key, { shutters: change(this.#near.get(key)?.shutters ?? []) });
    }
    return squares;
  }
}

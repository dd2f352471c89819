import type { Point } from '../protocol/generated';
import { minus, plus, same } from '../protocol/geometry';
import type { Drag, Pointer } from '../tools/tool';
import { endsOf, type Wall } from './plan';
import { halfSquare, rounded } from './snapping';
import { handlesOf, reshaped, shifted, stretched, together, type Edits } from './wall-edits';
import type { Workbench } from './workbench.svelte';

const keyOf = ({ x, y }: Point) => `${x} ${y}`;

/** How far a drag has gone: by half squares, unless it is freed from the grid. */
export function stepOf(bench: Workbench, start: Pointer, pointer: Pointer): Point {
  const by = minus(bench.pointOf(pointer)[0], bench.pointOf(start)[0]);
  return bench.keepsToGrid(pointer) ? rounded(by, halfSquare) : by;
}

/** The selected walls on the move. Those that share a corner with them stretch, so rooms stay shut. */
export class WallMove {
  readonly #walls: Wall[];
  readonly #ends: Point[];
  readonly #corners: Set<string>;
  readonly #neighbours: Wall[];

  constructor(private readonly bench: Workbench) {
    this.#walls = bench.selectedWalls;
    this.#ends = this.#walls.flatMap(({ draft }) => endsOf(draft));
    this.#corners = new Set(this.#ends.map(keyOf));
    const own = new Set(handlesOf(this.#walls));
    const { plan } = bench;
    const met = this.#ends.flatMap((end) => handlesOf(plan.endingAt(end)));
    this.#neighbours = plan.walls([...new Set(met)].filter((handle) => !own.has(handle)));
  }

  show(wanted: Point): void {
    const by = this.bench.keptOnMap(this.#ends, wanted);
    const moved = this.#walls.map(({ draft }) => shifted(draft, by));
    this.bench.preview = { walls: [...moved, ...this.#stretched(by).map(({ draft }) => draft)] };
  }

  async finish(wanted: Point): Promise<void> {
    const by = this.bench.keptOnMap(this.#ends, wanted);
    if (by.x === 0 && by.y === 0) return;
    const moved: Edits = { change: [{ walls: handlesOf(this.#walls), by }] };
    await this.bench.edit(together(moved, reshaped(this.#stretched(by))));
  }

  #stretched(by: Point): Wall[] {
    const moved = (end: Point) => (this.#corners.has(keyOf(end)) ? plus(end, by) : end);
    return stretched(this.#neighbours, moved);
  }
}

export function wallsDrag(bench: Workbench, start: Pointer): Drag {
  const moving = new WallMove(bench);
  const cancel = () => (bench.preview = {});
  return {
    cancel,
    move: (pointer) => moving.show(stepOf(bench, start, pointer)),
    up(pointer) {
      cancel();
      void moving.finish(stepOf(bench, start, pointer));
    },
  };
}

/** Moves the end of every wall at a corner. With Shift it pulls only the selected ones away. */
export function cornerDrag(bench: Workbench, corner: Point, { shift }: Pointer): Drag {
  const all = bench.plan.endingAt(corner);
  const selected = new Set(handlesOf(bench.selectedWalls));
  const picked = all.filter(({ handle }) => selected.has(handle));
  const walls = shift && picked.length > 0 ? picked : all;
  const moving = new Set(handlesOf(walls));
  const endingAt = (at: Point) => stretched(walls, (end) => (same(end, corner) ? at : end));
  const cancel = () => (bench.preview = {});
  return {
    cancel,
    move(pointer) {
      const snap = bench.snap(pointer, moving);
      bench.preview = { snap, walls: endingAt(snap.at).map(({ draft }) => draft) };
    },
    up(pointer) {
      cancel();
      const { at } = bench.snap(pointer, moving);
      if (!same(at, corner)) void bench.edit(reshaped(endingAt(at)));
    },
  };
}

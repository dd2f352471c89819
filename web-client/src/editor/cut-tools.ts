import type { WallDraft, WallKind } from '../protocol/generated';
import { same } from '../protocol/geometry';
import type { Pointer } from '../tools/tool';
import { isDrag, type EditorTool } from './editor-tool';
import { nearestOn, type Wall } from './plan';
import { halfSquare, rounded } from './snapping';
import { cut, laid, split, squareOf, stretchOf } from './wall-edits';
import type { Workbench } from './workbench.svelte';

/** Nothing but a wall is to be hit, so these tools reach further for one. */
const generosity = 1.5;

function wallUnder(bench: Workbench, pointer: Pointer): Wall | undefined {
  const [point, reach] = bench.pointOf(pointer);
  return bench.plan.wallAt(point, reach * generosity);
}

function gridPointOf(bench: Workbench, pointer: Pointer) {
  const [point] = bench.pointOf(pointer);
  return bench.keepsToGrid(pointer) ? rounded(point, halfSquare) : point;
}

/** A click cuts a square's width into a wall, and a drag as much as it runs along. Off walls, a drag draws. */
export class OpeningTool implements EditorTool {
  #pressed?: Pointer;

  constructor(
    private readonly bench: Workbench,
    private readonly kind: () => WallKind,
  ) {}

  get busy(): boolean {
    return this.#pressed !== undefined;
  }

  down(pointer: Pointer): void {
    this.#pressed = pointer;
    this.move(pointer);
  }

  move(pointer: Pointer): void {
    const { opening } = this.#aim(pointer);
    this.bench.preview = opening ? { walls: [opening] } : { snap: this.bench.snap(pointer) };
  }

  up(pointer: Pointer): void {
    if (!this.#pressed) return;
    const { bench } = this;
    const { opening, wall } = this.#aim(pointer);
    this.cancel();
    if (!opening) return;
    void bench.edit(wall ? cut(wall, opening, opening.kind) : laid(bench.plan, opening));
  }

  cancel(): void {
    this.#pressed = undefined;
    this.bench.preview = {};
  }

  #aim(pointer: Pointer): { opening?: WallDraft; wall?: Wall } {
    const { bench } = this;
    const kind = this.kind();
    const start = this.#pressed ?? pointer;
    const wall = wallUnder(bench, start);
    if (isDrag(start, pointer)) {
      const along =
        wall && stretchOf(wall.draft, gridPointOf(bench, start), gridPointOf(bench, pointer));
      if (along && !same(along.from, along.to)) return { wall, opening: { ...along, kind } };
      const [from, to] = [bench.snap(start).at, bench.snap(pointer).at];
      if (!same(from, to)) return { opening: { from, to, kind } };
    }
    if (!wall) return {};
    const square = squareOf(wall.draft, bench.pointOf(start)[0], bench.keepsToGrid(pointer));
    return { wall, opening: { ...square, kind } };
  }
}

/** A click makes two walls of one. */
export class SplitTool implements EditorTool {
  #pressed = false;

  constructor(private readonly bench: Workbench) {}

  down(pointer: Pointer): void {
    this.#pressed = true;
    this.move(pointer);
  }

  move(pointer: Pointer): void {
    const aim = this.#aim(pointer);
    this.bench.preview = aim ? { hovered: aim.wall.draft, snap: { at: aim.at, to: 'wall' } } : {};
  }

  up(pointer: Pointer): void {
    const aim = this.#pressed ? this.#aim(pointer) : undefined;
    const edits = aim && split(aim.wall, aim.at);
    this.cancel();
    if (edits) void this.bench.edit(edits);
  }

  cancel(): void {
    this.#pressed = false;
    this.bench.preview = {};
  }

  #aim(pointer: Pointer) {
    const wall = wallUnder(this.bench, pointer);
    return wall && { wall, at: nearestOn(wall.draft, gridPointOf(this.bench, pointer)) };
  }
}

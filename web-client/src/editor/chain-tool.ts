import type { Handle, Point } from '../protocol/generated';
import { distance, same } from '../protocol/geometry';
import type { Pointer } from '../tools/tool';
import { isDrag, type EditorTool } from './editor-tool';
import type { Snap } from './snapping';
import { laid } from './wall-edits';
import type { Workbench } from './workbench.svelte';

interface Corner {
  at: Point;
  /** The wall that leads to it, once the server has made that. */
  wall?: Handle;
}

/** Each click adds a wall. One on the chain's first corner or its latest ends it. A drag is one wall. */
export class ChainTool implements EditorTool {
  #corners: Corner[] = [];
  #pressed?: Pointer;

  constructor(private readonly bench: Workbench) {}

  get busy(): boolean {
    return this.#corners.length > 0 || this.#pressed !== undefined;
  }

  down(pointer: Pointer): void {
    this.#pressed = pointer;
    this.move(pointer);
  }

  move(pointer: Pointer): void {
    const { bench } = this;
    const snap = this.#snap(pointer);
    const from = this.#latest ?? (this.#pressed && bench.snap(this.#pressed).at);
    bench.preview = { snap, walls: from && [{ from, to: snap.at, kind: bench.kind }] };
  }

  up(pointer: Pointer): void {
    const pressed = this.#pressed;
    if (!pressed) return;
    this.#pressed = undefined;
    const [latest, first] = [this.#latest, this.#corners[0]?.at];
    const { at } = this.#snap(pointer);
    const start = this.bench.snap(pressed).at;

    if (latest && first) {
      if (!same(latest, at)) void this.#lay(latest, at);
      if (same(latest, at) || same(first, at)) this.#corners = [];
    } else if (isDrag(pressed, pointer) && !same(start, at)) {
      void this.#lay(start, at);
      this.#corners = [];
    } else {
      this.#corners = [{ at }];
    }
    this.move(pointer);
  }

  /** The chain stays, so that the DM can pan to its next corner. */
  interrupt(): void {
    this.#pressed = undefined;
  }

  menu(): void {
    this.cancel();
  }

  cancel(): void {
    this.#corners = [];
    this.#pressed = undefined;
    this.bench.preview = {};
  }

  /** After an undo, the chain goes on from the corner before. */
  get #latest(): Point | undefined {
    const { drafts } = this.bench.plan;
    return this.#corners.findLast(({ wall }) => wall === undefined || drafts[wall])?.at;
  }

  /** The chain's own corners draw the pointer before their walls have come back from the server. */
  #snap(pointer: Pointer): Snap {
    const [point, reach] = this.bench.pointOf(pointer);
    const ends = [this.#corners[0]?.at, this.#latest];
    const own = ends.find((end) => end && distance(end, point) <= reach / 2);
    return own ? { at: own, to: 'corner' } : this.bench.snap(pointer);
  }

  async #lay(from: Point, to: Point): Promise<void> {
    const { bench } = this;
    const corner: Corner = { at: to };
    this.#corners.push(corner);
    const done = await bench.edit(laid(bench.plan, { from, to, kind: bench.kind }));
    corner.wall = done?.made;
    if (!done) this.#corners = this.#corners.filter((each) => each !== corner);
  }
}

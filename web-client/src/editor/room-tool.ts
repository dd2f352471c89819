import type { Point } from '../protocol/generated';
import type { Pointer } from '../tools/tool';
import type { EditorTool } from './editor-tool';
import { room } from './wall-edits';
import type { Workbench } from './workbench.svelte';

/** Walls in a rectangle, dragged from corner to corner or clicked at each. */
export class RoomTool implements EditorTool {
  #from?: Point;
  #press?: 'first' | 'second';

  constructor(private readonly bench: Workbench) {}

  get busy(): boolean {
    return this.#from !== undefined;
  }

  down(pointer: Pointer): void {
    this.#press = this.#from ? 'second' : 'first';
    this.#from ??= this.bench.snap(pointer).at;
    this.move(pointer);
  }

  move(pointer: Pointer): void {
    const { bench } = this;
    const snap = bench.snap(pointer);
    const walls = this.#from && room(bench.plan, { from: this.#from, to: snap.at }, bench.kind);
    bench.preview = { snap, walls };
  }

  up(pointer: Pointer): void {
    if (!this.#press) return;
    this.move(pointer);
    const { walls: add = [] } = this.bench.preview;
    if (add.length > 0) void this.bench.edit({ add });
    if (add.length > 0 || this.#press === 'second') this.cancel();
    this.#press = undefined;
  }

  /** A first click stays, so that the DM can pan to the far corner. */
  interrupt(): void {
    if (this.#press === 'first') this.cancel();
    this.#press = undefined;
  }

  menu(): void {
    this.cancel();
  }

  cancel(): void {
    this.#from = this.#press = undefined;
    this.bench.preview = {};
  }
}

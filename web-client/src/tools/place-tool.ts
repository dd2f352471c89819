import { squareAt, type Spot } from '../protocol/geometry';
import type { Board } from './board.svelte';
import type { Sketch } from './sketch';
import type { Pointer, Tool } from './tool';

export interface Placing {
  sketch?(at: Spot): Sketch;
  place(pointer: Pointer): void;
}

export const squareSketch = (at: Spot): Sketch => ({ kind: 'square', at: squareAt(at) });

/** Shows where something would go, and puts it there when the pointer comes up. */
export class PlaceTool implements Tool {
  #pressed = false;

  constructor(
    private readonly board: Board,
    private readonly placing: Placing,
  ) {}

  down(pointer: Pointer): void {
    this.#pressed = true;
    this.move(pointer);
  }

  move({ at }: Pointer): void {
    this.board.sketch = this.placing.sketch?.(at);
  }

  up(pointer: Pointer): void {
    if (this.#pressed) this.placing.place(pointer);
    this.cancel();
  }

  cancel(): void {
    this.#pressed = false;
    this.board.sketch = undefined;
  }
}

import type { Brush } from '../protocol/generated';
import { distance, feetPerSquare, pointAt, type Spot } from '../protocol/geometry';
import type { Board } from './board.svelte';
import type { FogFields } from './drafts.svelte';
import type { Pointer, Tool } from './tool';

/** The server takes no more in one command. */
const mostPoints = 500;
/** A point is kept once the pointer has gone this part of the radius from the last. */
const spacing = 0.25;

/** Paints fog along a drag. Players get the stroke when it ends, so it is one thing to undo. */
export class BrushTool implements Tool {
  #stroke?: Spot[];

  constructor(
    private readonly board: Board,
    private readonly fog: FogFields,
    private readonly paint: (brush: Brush) => void,
  ) {}

  down(pointer: Pointer): void {
    this.#stroke = [this.board.onMap(pointer.at)];
    this.move(pointer);
  }

  move(pointer: Pointer): void {
    const at = this.board.onMap(pointer.at);
    const { radius, reveal } = this.fog;
    const last = this.#stroke?.at(-1);
    if (last && distance(last, at) >= (spacing * radius) / feetPerSquare) this.#stroke?.push(at);
    this.board.sketch = { kind: 'brush', points: [...(this.#stroke ?? []), at], radius, reveal };
  }

  up({ at }: Pointer): void {
    const points = this.#stroke ? [...this.#stroke, this.board.onMap(at)].map(pointAt) : [];
    // Each part starts on the last point of the one before, so that they leave no gap.
    for (let first = 0; first < points.length - 1; first += mostPoints - 1) {
      const part = points.slice(first, first + mostPoints);
      this.paint({ type: 'brush', points: part, radius: this.fog.radius });
    }
    this.cancel();
  }

  cancel(): void {
    this.#stroke = undefined;
    this.board.sketch = undefined;
  }
}

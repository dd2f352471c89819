import { distance, feetPerSquare, plus, pointAt, type Spot } from '../protocol/geometry';
import { moved, snapped, withGripAt, type Shape } from '../protocol/shapes';
import type { Board } from './board.svelte';
import type { Pointer, Tool } from './tool';

/** How many squares an area reaches from a click that is no drag. */
const usualReach = 2;
/** The server takes no more. */
const mostCorners = 100;

/** Drags out a rectangle from a corner, or a circle from its centre. */
export class SpanTool implements Tool {
  #start?: Spot;

  constructor(
    private readonly board: Board,
    private readonly type: 'rectangle' | 'circle',
    private readonly place: (shape: Shape, pointer: Pointer) => void,
  ) {}

  down(pointer: Pointer): void {
    this.#start = pointer.at;
    this.move(pointer);
  }

  move(pointer: Pointer): void {
    if (this.#start) this.board.sketch = { kind: 'area', shape: this.#shape(this.#start, pointer) };
  }

  up(pointer: Pointer): void {
    if (this.#start) this.place(this.#shape(this.#start, pointer), pointer);
    this.cancel();
  }

  cancel(): void {
    this.#start = undefined;
    this.board.sketch = undefined;
  }

  #shape(start: Spot, { at, reach }: Pointer): Shape {
    const dragged = distance(start, at) > reach;
    if (this.type === 'circle') {
      const centre = pointAt(snapped(start, 2));
      const circle: Shape = { type: 'circle', centre, radius: usualReach * feetPerSquare };
      return dragged ? withGripAt(circle, 0, at) : circle;
    }
    const from = snapped(start);
    const to = pointAt(plus(from, { x: 2 * usualReach, y: 2 * usualReach }));
    const square: Shape = { type: 'rectangle', from: pointAt(from), to };
    return dragged ? withGripAt(square, 2, at) : moved(square, { x: -usualReach, y: -usualReach });
  }
}

/** Each click adds a corner. One on the first corner or the latest closes the polygon. */
export class PolygonTool implements Tool {
  #corners: Spot[] = [];
  #pressed = false;

  constructor(
    private readonly board: Board,
    private readonly place: (shape: Shape, pointer: Pointer) => void,
    /** Corners snap to this many parts of a square. */
    private readonly parts = 1,
  ) {}

  down(): void {
    this.#pressed = true;
  }

  move({ at }: Pointer): void {
    this.#draw([...this.#corners, snapped(at, this.parts)]);
  }

  up(pointer: Pointer): void {
    if (!this.#pressed) return;
    const corners = this.#corners;
    const corner = snapped(pointer.at, this.parts);
    const isAt = (end?: Spot) => end && distance(end, corner) <= pointer.reach;
    if (!isAt(corners[0]) && !isAt(corners.at(-1))) {
      if (corners.length < mostCorners) corners.push(corner);
      else
        this.board.session.toasts.show(`A polygon has at most ${mostCorners} corners.`, 'warning');
    } else if (corners.length >= 3) {
      this.#corners = [];
      this.place({ type: 'polygon', corners: corners.map(pointAt) }, pointer);
    }
    this.cancel();
  }

  /** The corners stay, so that the DM can pan to the next. */
  cancel(): void {
    this.#pressed = false;
    this.#draw(this.#corners);
  }

  #draw(corners: Spot[]): void {
    const shape: Shape = { type: 'polygon', corners: corners.map(pointAt) };
    this.board.sketch = corners.length > 0 ? { kind: 'area', shape } : undefined;
  }
}

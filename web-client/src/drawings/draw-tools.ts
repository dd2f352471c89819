import type { DrawingDraft, Handle } from '../protocol/generated';
import { clamp, distance, minus, type Spot } from '../protocol/geometry';
import { snapped } from '../protocol/shapes';
import type { Board } from '../tools/board.svelte';
import { PlaceTool } from '../tools/place-tool';
import type { Sketch } from '../tools/sketch';
import type { Drag, Pointer, Tool } from '../tools/tool';
import { draw, erasableAt, erase, write } from './drawing';
import type { Pen } from './pen.svelte';
import { freehand, spanned, stencil } from './strokes';
import { moved, spotsOf, type Tracing } from './tracings';

/** The sketch stays until the server has answered, so that the drawing does not blink. */
async function commit(board: Board, drawing: DrawingDraft, replaces?: Handle) {
  const sketch: Sketch = { kind: 'drawing', drawing, replaces };
  board.sketch = sketch;
  await draw(board, drawing, replaces);
  if (board.sketch === sketch) board.sketch = undefined;
}

/** Draws what `trace` makes of a drag. */
class TraceTool implements Tool {
  #way?: Spot[];

  constructor(
    private readonly board: Board,
    private readonly pen: Pen,
    private readonly trace: (way: Spot[], pointer: Pointer) => Tracing | undefined,
  ) {}

  down(pointer: Pointer): void {
    this.#way = [this.board.onMap(pointer.at)];
    this.move(pointer);
  }

  move(pointer: Pointer): void {
    if (!this.#way) return;
    const drawing = this.#reach(this.#way, pointer);
    this.board.sketch = drawing && { kind: 'drawing', drawing };
  }

  up(pointer: Pointer): void {
    const drawing = this.#way && this.#reach(this.#way, pointer);
    this.cancel();
    if (drawing) void commit(this.board, drawing);
  }

  cancel(): void {
    if (this.#way) this.board.sketch = undefined;
    this.#way = undefined;
  }

  #reach(way: Spot[], pointer: Pointer): DrawingDraft | undefined {
    const at = this.board.onMap(pointer.at);
    if (distance(way.at(-1) ?? at, at) > pointer.reach / 4) way.push(at);
    const tracing = this.trace(way, { ...pointer, at });
    return tracing && this.pen.draft(tracing);
  }
}

/** Takes all that a drag crosses in one command, which is one thing to undo. */
class Eraser implements Tool {
  #last?: Spot;
  readonly #crossed = new Set<Handle>();

  constructor(private readonly board: Board) {}

  down(pointer: Pointer): void {
    this.#last = pointer.at;
    this.move(pointer);
  }

  move({ at, reach }: Pointer): void {
    if (!this.#last) return;
    const back = minus(this.#last, at);
    const steps = Math.ceil(distance(this.#last, at) / reach) || 1;
    for (let step = 0; step < steps; step++) {
      const spot = { x: at.x + (back.x * step) / steps, y: at.y + (back.y * step) / steps };
      for (const handle of erasableAt(this.board, spot, 1.5 * reach)) {
        // A note is too much to lose to a stray stroke.
        if (this.board.view.drawings[handle]?.drawing.tracing.type !== 'pin')
          this.#crossed.add(handle);
      }
    }
    this.#last = at;
    this.board.sketch = { kind: 'erasing', drawings: [...this.#crossed] };
  }

  up(pointer: Pointer): void {
    this.move(pointer);
    erase(this.board, [...this.#crossed]);
    this.cancel();
  }

  cancel(): void {
    this.#last = undefined;
    this.#crossed.clear();
    this.board.sketch = undefined;
  }
}

export function drawTool(board: Board, pen: Pen): Tool {
  const { nib } = pen;
  switch (nib) {
    case 'eraser':
      return new Eraser(board);
    case 'freehand':
      return new TraceTool(board, pen, freehand);
    case 'template':
      return new TraceTool(board, pen, ([start], { at, reach }) => {
        return start && stencil(pen.figure, start, distance(start, at) > reach ? at : undefined);
      });
    case 'text':
    case 'pin':
      return new PlaceTool(board, { place: ({ at }) => write(board, pen, nib, at) });
    default:
      return new TraceTool(board, pen, ([start], { at, shift }) => {
        const spot = (free: Spot) => (shift ? snapped(free) : free);
        return start && spanned(nib, spot(start), spot(at));
      });
  }
}

/** A drawing shifted, but no further than keeps it on the map. A template keeps to the grid. */
export function shiftedOnMap(board: Board, drawing: DrawingDraft, by: Spot): DrawingDraft {
  const { tracing } = drawing;
  const { x: columns, y: rows } = board.extent;
  const allowed = spotsOf(tracing).reduce(
    (so, { x, y }) => ({ x: clamp(so.x, -x, columns - x), y: clamp(so.y, -y, rows - y) }),
    tracing.type === 'stencil' ? snapped(by) : by,
  );
  return { ...drawing, tracing: moved(tracing, allowed) };
}

export function drawingDrag(board: Board, handle: Handle, drawing: DrawingDraft, from: Spot): Drag {
  const draggedTo = (at: Spot) => shiftedOnMap(board, drawing, minus(at, from));
  board.selectDrawing(handle);
  return {
    cancel: () => (board.sketch = undefined),
    move({ at }) {
      board.sketch = { kind: 'drawing', drawing: draggedTo(at), replaces: handle };
    },
    up: ({ at }) => void commit(board, draggedTo(at), handle),
  };
}

import { drawingDrag } from '../drawings/draw-tools';
import { ownDrawing, pickDrawing } from '../drawings/drawing';
import type { Handle } from '../protocol/generated';
import { centreOf, distance, minus, pointAt, squareAt, type Spot } from '../protocol/geometry';
import { contains, moved, snapped } from '../protocol/shapes';
import { areaDrag } from './area-drag';
import type { Board } from './board.svelte';
import { placedTokens, type Thing } from './things';
import { TokenDrag } from './token-drag';
import type { Drag, Pointer, Tool } from './tool';

type State =
  | { name: 'idle' }
  | { name: 'pressed'; start: Pointer; thing?: Thing }
  | { name: 'dragging'; drag: Drag };

function between(value: number, a: number, b: number): boolean {
  return value >= Math.min(a, b) && value <= Math.max(a, b);
}

function boxDrag(board: Board, from: Spot): Drag {
  const cancel = () => (board.sketch = undefined);
  return {
    cancel,
    move: ({ at }) => (board.sketch = { kind: 'box', from, to: at }),
    up({ at, shift }) {
      cancel();
      const boxed = placedTokens(board.view).filter(({ token, place }) => {
        const { x, y } = centreOf(place);
        return token.sheet && between(x, from.x, at.x) && between(y, from.y, at.y);
      });
      const kept = shift ? board.selectedTokens : [];
      board.select([...new Set([...kept, ...boxed.map(({ handle }) => handle)])]);
    },
  };
}

function lightDrag(board: Board, handle: Handle): Drag {
  const cancel = () => (board.sketch = undefined);
  board.selectLight(handle);
  return {
    cancel,
    move({ at }) {
      const light = board.view.lights[handle]?.light;
      board.sketch = light && { kind: 'light', light, at: board.onMap(at) };
    },
    up({ at }) {
      cancel();
      void board.session.send({ type: 'edit-light', light: handle, at: pointAt(board.onMap(at)) });
    },
  };
}

/** Any area is held by its badge, and the selected one by the bare ground within it too. */
function areaHeld({ selectedArea, view }: Board, thing: Thing | undefined, at: Spot) {
  if (thing) return thing.kind === 'area' ? thing.handle : undefined;
  const shape = selectedArea !== undefined && view.areas[selectedArea]?.shape;
  return shape && contains(shape, at) ? selectedArea : undefined;
}

/** A click selects, or works a door. A drag moves what it began on, or else draws a box. */
export class SelectTool implements Tool {
  #state: State = { name: 'idle' };

  constructor(private readonly board: Board) {}

  down(pointer: Pointer): void {
    this.#state = { name: 'pressed', start: pointer, thing: this.board.thingAt(pointer) };
  }

  move(pointer: Pointer): void {
    this.#noticeDrag(pointer);
    if (this.#state.name === 'idle') this.board.hover(this.board.thingAt(pointer));
    if (this.#state.name === 'dragging') this.#state.drag.move(pointer);
  }

  up(pointer: Pointer): void {
    this.#noticeDrag(pointer);
    const state = this.#state;
    this.#state = { name: 'idle' };
    if (state.name === 'pressed') this.#click(state.thing, pointer);
    if (state.name === 'dragging') state.drag.up(pointer);
  }

  cancel(): void {
    if (this.#state.name === 'dragging') this.#state.drag.cancel();
    this.#state = { name: 'idle' };
    this.board.hover(undefined);
  }

  #noticeDrag({ at, reach, touch }: Pointer): void {
    const slop = touch ? reach : reach / 2;
    if (this.#state.name !== 'pressed' || distance(at, this.#state.start.at) < slop) return;
    this.board.hover(undefined);
    this.#state = { name: 'dragging', drag: this.#dragOf(this.#state.thing, this.#state.start) };
  }

  #dragOf(thing: Thing | undefined, start: Pointer): Drag {
    const { board } = this;
    if (board.session.store.onlyWatches) return boxDrag(board, start.at);
    const held = board.gripAt(start);
    if (held) return held.drag();
    const area = areaHeld(board, thing, start.at);
    if (area !== undefined) {
      return areaDrag(board, area, (shape, at) => moved(shape, snapped(minus(at, start.at))));
    }
    if (thing?.kind === 'light') return lightDrag(board, thing.handle);
    const drawing = thing?.kind === 'drawing' && ownDrawing(board, thing.handle);
    if (drawing) return drawingDrag(board, thing.handle, drawing, start.at);
    if (thing?.kind !== 'token' || !board.view.tokens[thing.handle]?.sheet) {
      return boxDrag(board, start.at);
    }
    if (board.selectedByTurn || !board.selectedTokens.includes(thing.handle)) {
      board.select([thing.handle]);
    }
    return new TokenDrag(board, thing.handle, squareAt(start.at));
  }

  #click(thing: Thing | undefined, { shift }: Pointer): void {
    const { board } = this;
    // A finger cannot hover, so its tap asks about a creature too.
    board.hover(thing);
    if (thing?.kind === 'door') board.toggleDoor(thing.handle);
    else if (thing?.kind === 'light') board.selectLight(thing.handle);
    else if (thing?.kind === 'area') board.selectArea(thing.handle);
    else if (thing?.kind === 'drawing') pickDrawing(board, thing.handle);
    else if (thing?.kind === 'token' && board.view.tokens[thing.handle]?.sheet) {
      if (shift) board.toggleSelected(thing.handle);
      else board.select([thing.handle]);
    } else if (!thing && !shift) board.select([]);
  }
}

import { drawingDrag } from '../drawings/draw-tools';
import { ownDrawing, pickDrawing } from '../drawings/drawing';
import { riderOf, withoutMounts } from '../fight/riding';
import { isDead } from '../fight/turns';
import { pickFixture, toggleDoor } from '../fixtures/handling';
import type { Handle } from '../protocol/generated';
import { centreOf, distance, minus, squareAt, type Spot } from '../protocol/geometry';
import { contains, moved, snapped } from '../protocol/shapes';
import type { Board } from './board.svelte';
import { areaDrag, bannerDrag, boxDrag, furnishingDrag, lightDrag } from './drags';
import { gripAt } from './grips';
import { canDrag, thingUnder, walkerFor } from './pointing';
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

function tokenBox(board: Board, from: Spot): Drag {
  return boxDrag(board, from, ({ at, shift }) => {
    const boxed = placedTokens(board.shown).filter(({ token, place }) => {
      const { x, y } = centreOf(place);
      return token.sheet && between(x, from.x, at.x) && between(y, from.y, at.y);
    });
    const kept = shift ? board.selectedTokens : [];
    const handles = boxed.map(({ handle }) => handle);
    board.select([...new Set([...kept, ...withoutMounts(board.view, handles)])]);
  });
}

/** Any area is held by its badge, and the selected one by the bare ground within it too. */
function areaHeld({ selectedArea, view }: Board, thing: Thing | undefined, at: Spot) {
  if (thing) return thing.kind === 'area' ? thing.handle : undefined;
  const shape = selectedArea !== undefined && view.areas[selectedArea]?.shape;
  return shape && contains(shape, at) ? selectedArea : undefined;
}

function isCorpse({ view }: Board, { kind, handle }: Thing): boolean {
  const token = kind === 'token' && view.tokens[handle];
  return !!token && isDead(token);
}

/** A click selects, or works a door. A drag moves what it began on, or else draws a box. */
export class SelectTool implements Tool {
  #state: State = { name: 'idle' };

  constructor(private readonly board: Board) {}

  down(pointer: Pointer): void {
    this.#state = { name: 'pressed', start: pointer, thing: thingUnder(this.board, pointer) };
  }

  move(pointer: Pointer): void {
    this.#noticeDrag(pointer);
    if (this.#state.name === 'idle') this.board.hover(thingUnder(this.board, pointer));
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
    if (board.session.store.onlyWatches) return tokenBox(board, start.at);
    const held = gripAt(board, start);
    if (held) return held.drag();
    const area = areaHeld(board, thing, start.at);
    if (area !== undefined) {
      return areaDrag(board, area, (shape, at) => moved(shape, snapped(minus(at, start.at))));
    }
    if (thing?.kind === 'light') return lightDrag(board, thing.handle);
    const drawing = thing?.kind === 'drawing' && ownDrawing(board, thing.handle);
    if (drawing) return drawingDrag(board, thing.handle, drawing, start.at);
    if (!thing || !canDrag(board, thing)) return tokenBox(board, start.at);
    if (thing.kind === 'banner') return bannerDrag(board, thing.handle);
    const fixture = thing.kind === 'fixture' && board.view.fixtures[thing.handle];
    if (fixture) return furnishingDrag(board, thing.handle, fixture, start.at);
    return this.#tokenDrag(walkerFor(board.view, thing.handle) ?? thing.handle, start);
  }

  #tokenDrag(walker: Handle, start: Pointer): Drag {
    const { board } = this;
    if (board.selectedByTurn || !board.selectedTokens.includes(walker)) board.select([walker]);
    const leads = withoutMounts(board.view, board.commanded).includes(walker);
    const grabbed = leads ? walker : (riderOf(board.view, walker) ?? walker);
    return new TokenDrag(board, grabbed, squareAt(start.at));
  }

  #click(thing: Thing | undefined, { at, shift }: Pointer): void {
    const { board } = this;
    // A finger cannot hover, so its tap asks about a creature too.
    board.hover(thing);
    if (thing?.kind === 'door') void toggleDoor(board, thing.handle);
    else if (thing?.kind === 'light') board.selectLight(thing.handle);
    else if (thing?.kind === 'area') board.selectArea(thing.handle);
    else if (thing?.kind === 'drawing') pickDrawing(board, thing.handle);
    else if (thing?.kind === 'fixture') pickFixture(board, thing.handle, at);
    else if (thing?.kind === 'banner') board.showMenu?.(at, thing);
    else if (thing?.kind === 'token' && board.view.tokens[thing.handle]?.sheet) {
      if (shift) board.toggleSelected(thing.handle);
      else board.select([thing.handle]);
    } else if (thing && isCorpse(board, thing)) board.showMenu?.(at, thing);
    else if (!thing && !shift) board.select([]);
  }
}

import { shiftedOnMap } from '../drawings/draw-tools';
import { draw, ownDrawing } from '../drawings/drawing';
import { middleNear } from '../fixtures/placement';
import type { Feet, Handle, Square } from '../protocol/generated';
import { plus, same, spotOf } from '../protocol/geometry';
import { moved } from '../protocol/shapes';
import type { Board } from './board.svelte';
import { shifted } from './moves';

/** Enough for quick taps, and few enough that a held key stops soon after it is let go. */
const mostWaiting = 3;

/** Resolves to whether the steps behind it should still be taken. */
type Step = () => Promise<boolean>;

/** Moves things by keys. A step starts where the last one ended, so it waits for that one. */
export class Stepper {
  #waiting: Step[] = [];
  #busy = false;

  constructor(private readonly board: Board) {}

  step(by: Square): Promise<void> {
    return this.#inTurn(() => this.#walk(by));
  }

  climb(by: Feet): Promise<void> {
    const { board } = this;
    return this.#inTurn(async () => {
      const answers = board.commanded.map((creature) => {
        const elevation = (board.view.tokens[creature]?.sheet?.elevation ?? 0) + by;
        return board.session.send({ type: 'edit-creature', creature, edit: { elevation } });
      });
      return (await Promise.all(answers)).every(Boolean);
    });
  }

  nudge(area: Handle, by: Square): Promise<void> {
    const { board } = this;
    return this.#inTurn(async () => {
      const shape = board.view.areas[area]?.shape;
      if (!shape) return false;
      return Boolean(
        await board.session.send({ type: 'edit-area', area, shape: moved(shape, by) }),
      );
    });
  }

  shove(fixture: Handle, by: Square): Promise<void> {
    const { board } = this;
    return this.#inTurn(async () => {
      const info = board.view.fixtures[fixture];
      if (!info) return false;
      const at = middleNear(board, info.look, plus(spotOf(info.at), by));
      return Boolean(await board.session.send({ type: 'edit-fixture', fixture, at }));
    });
  }

  slide(handle: Handle, by: Square): Promise<void> {
    const { board } = this;
    return this.#inTurn(async () => {
      const drawing = ownDrawing(board, handle);
      return Boolean(drawing && (await draw(board, shiftedOnMap(board, drawing, by), handle)));
    });
  }

  async #inTurn(step: Step): Promise<void> {
    if (this.#waiting.length < mostWaiting) this.#waiting.push(step);
    if (this.#busy) return;
    this.#busy = true;
    for (let next = this.#waiting.shift(); next; next = this.#waiting.shift()) {
      if (!(await next())) this.#waiting = [];
    }
    this.#busy = false;
  }

  /** Returns whether everyone arrived, with nothing to answer first. */
  async #walk(by: Square): Promise<boolean> {
    const { board } = this;
    const moves = shifted(board.view, board.commanded, by);
    const [first, second] = moves;
    const creatures = moves.map(({ creature }) => creature);
    const slow = (board.isTactical && board.slow) || undefined;
    if (second) await board.session.send({ type: 'move-group', creatures, by, slow });
    else if (first) await board.session.send({ type: 'walk', ...first, via: [], slow });
    const prompts = Object.values(board.view.prompts);
    return moves.every(({ creature, to }) => {
      const at = board.view.tokens[creature]?.place?.at;
      return at && same(at, to) && !prompts.some((prompt) => prompt.creature === creature);
    });
  }
}

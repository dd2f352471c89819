import type { Square } from '../protocol/generated';
import { same } from '../protocol/geometry';
import type { Board } from './board.svelte';
import { shifted } from './moves';

/** Enough for quick taps, and few enough that a held key stops soon after it is let go. */
const mostWaiting = 3;

/** Walks by arrow keys. A step names where it starts, so each waits for the one before. */
export class Stepper {
  #waiting: Square[] = [];
  #walking = false;

  constructor(private readonly board: Board) {}

  async step(by: Square): Promise<void> {
    if (this.#waiting.length < mostWaiting) this.#waiting.push(by);
    if (this.#walking) return;
    this.#walking = true;
    for (let next = this.#waiting.shift(); next; next = this.#waiting.shift()) {
      if (!(await this.#walk(next))) this.#waiting = [];
    }
    this.#walking = false;
  }

  /** Returns whether everyone arrived, with nothing to answer first. */
  async #walk(by: Square): Promise<boolean> {
    const { board } = this;
    const moves = shifted(board.view, board.commanded, by);
    await Promise.all(moves.map((move) => board.session.send({ type: 'walk', ...move, via: [] })));
    const prompts = Object.values(board.view.prompts);
    return moves.every(({ creature, to }) => {
      const at = board.view.tokens[creature]?.place?.at;
      return at && same(at, to) && !prompts.some((prompt) => prompt.creature === creature);
    });
  }
}

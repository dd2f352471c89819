import type { Handle, Route, Square } from '../protocol/generated';
import { minus, same, squareAt } from '../protocol/geometry';
import type { Board, Move } from './board.svelte';
import { shifted } from './moves';
import type { Drag, Pointer } from './tool';

/** Drags the commanded creatures. Nothing moves until the drop; the server finds the way. */
export class TokenDrag implements Drag {
  #by: Square = { x: 0, y: 0 };
  #lifting = false;
  #preview: { route?: Route; refusal?: string } = {};
  #asking = false;
  #ended = false;

  constructor(
    private readonly board: Board,
    private readonly grabbed: Handle,
    private readonly start: Square,
  ) {}

  move(pointer: Pointer): void {
    if (!this.#aim(pointer)) return;
    this.#draw();
    void this.#askForRoute();
  }

  up(pointer: Pointer): void {
    this.#aim(pointer);
    this.cancel();
    const { session } = this.board;
    const { scene } = session.store;
    if (scene === undefined) return;
    for (const { creature, from, to } of this.#moves()) {
      const careful = this.#walksCarefully(creature) || undefined;
      void session.send(
        this.#lifting
          ? { type: 'lift', creature, scene, to }
          : { type: 'walk', creature, from, to, careful },
      );
    }
  }

  cancel(): void {
    this.#ended = true;
    this.board.sketch = undefined;
  }

  #walksCarefully(creature: Handle): boolean {
    const { careful, session, view } = this.board;
    return careful && session.store.isDm && view.tokens[creature]?.side !== 'party';
  }

  /** Returns whether the aim changed. */
  #aim({ at, alt }: Pointer): boolean {
    const by = minus(squareAt(at), this.start);
    const lifting = alt && this.board.session.store.isDm;
    const changed = !same(by, this.#by) || lifting !== this.#lifting;
    this.#by = by;
    this.#lifting = lifting;
    return changed;
  }

  #moves(): Move[] {
    const { view, commanded } = this.board;
    return shifted(view, commanded, this.#by).filter(({ from, to }) => !same(from, to));
  }

  #draw(): void {
    const moves = this.#moves().sort((a, b) => {
      return Number(b.creature === this.grabbed) - Number(a.creature === this.grabbed);
    });
    const preview = this.#lifting ? {} : this.#preview;
    this.board.sketch = { kind: 'moves', moves, lifting: this.#lifting, ...preview };
  }

  /** One question is out at a time, so a fast drag asks only about where it has got to. */
  async #askForRoute(): Promise<void> {
    const move = this.#moves().find(({ creature }) => creature === this.grabbed);
    if (this.#asking || this.#lifting || !move) return;
    const asked = this.#by;
    this.#asking = true;
    const { creature, to } = move;
    const answer = await this.board.session.connection.ask({ type: 'find-route', creature, to });
    this.#asking = false;
    if (this.#ended) return;
    if (answer.type === 'refused') this.#preview = { refusal: answer.reason };
    else if (answer.finding?.type === 'route') this.#preview = { route: answer.finding };
    this.#draw();
    if (!same(asked, this.#by)) await this.#askForRoute();
  }
}

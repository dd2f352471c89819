import { approach, chargeAt, makeCharge, noApproach, type Charge } from '../fight/charge';
import type { Handle, Route, Square } from '../protocol/generated';
import { centreOf, minus, pointAt, same, squareAt } from '../protocol/geometry';
import type { Board, Move } from './board.svelte';
import { shifted } from './moves';
import type { Drag, Pointer } from './tool';

type Preview = { route?: Route; length?: string; refusal?: string };

/** Drags the commanded creatures. Nothing moves until the drop; the server finds the way. */
export class TokenDrag implements Drag {
  #by: Square = { x: 0, y: 0 };
  #lifting = false;
  #charge?: Charge;
  #preview: Preview = {};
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
    if (this.#charge) {
      const careful = this.#walksCarefully(this.grabbed) || undefined;
      return void makeCharge(this.board, this.grabbed, this.#charge, careful);
    }
    const moves = this.#moves();
    if (moves.length > 1) {
      const creatures = moves.map(({ creature }) => creature);
      const careful = creatures.some((creature) => this.#walksCarefully(creature)) || undefined;
      const manner = this.#lifting ? { lift: true } : { careful };
      return void session.send({ type: 'move-group', creatures, by: this.#by, ...manner });
    }
    for (const { creature, from, to } of moves) {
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
    const alone = !lifting && this.board.commanded.length === 1;
    this.#charge = alone ? chargeAt(this.board, this.grabbed, at) : undefined;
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
    const charge = this.#charge;
    if (charge && moves[0]) moves[0].to = preview.route?.squares.at(-1) ?? moves[0].from;
    this.board.sketch = { kind: 'moves', moves, lifting: this.#lifting, charge, ...preview };
  }

  /** One question is out at a time, so a fast drag asks only about where it has got to. */
  async #askForRoute(): Promise<void> {
    const move = this.#moves().find(({ creature }) => creature === this.grabbed);
    if (this.#asking || this.#lifting || !move) return;
    const asked = this.#by;
    this.#asking = true;
    const preview = await this.#previewOf(move);
    this.#asking = false;
    if (this.#ended) return;
    this.#preview = preview;
    this.#draw();
    if (!same(asked, this.#by)) await this.#askForRoute();
  }

  async #previewOf({ creature, from, to }: Move): Promise<Preview> {
    const { connection, store } = this.board.session;
    if (this.board.form === 'overview' && store.scene !== undefined) {
      const points = [from, to].map((at) => pointAt(centreOf({ at, span: 1 })));
      const ruler = await connection.find({ type: 'measure', scene: store.scene, points });
      return ruler?.type === 'ruler' ? { length: ruler.lengths[0] } : {};
    }
    if (this.#charge) {
      const route = await approach(this.board, creature, this.#charge);
      return route ? { route } : { refusal: noApproach };
    }
    const answer = await connection.ask({ type: 'find-route', creature, to });
    if (answer.type === 'refused') return { refusal: answer.reason };
    return answer.finding?.type === 'route' ? { route: answer.finding } : {};
  }
}

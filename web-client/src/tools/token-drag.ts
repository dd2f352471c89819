import {
  approach,
  errandAt,
  noApproach,
  runErrand,
  type Errand,
  type Manner,
} from '../fight/errand';
import { withoutMounts } from '../fight/riding';
import type { Handle, Route, Square } from '../protocol/generated';
import { centreOf, minus, pointAt, same, squareAt } from '../protocol/geometry';
import type { Board } from './board.svelte';
import type { Move } from './sketch';
import { shifted } from './moves';
import type { Drag, Pointer } from './tool';

type Preview = { route?: Route; length?: string; refusal?: string };

/** Drags the commanded creatures. Nothing moves until the drop; the server finds the way. */
export class TokenDrag implements Drag {
  #by: Square = { x: 0, y: 0 };
  #lifting = false;
  #slow = false;
  #errand?: Errand;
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
    if (this.#errand) {
      return void runErrand(this.board, this.grabbed, this.#errand, this.#mannerOf([this.grabbed]));
    }
    const moves = this.#moves();
    if (moves.length > 1) {
      const creatures = moves.map(({ creature }) => creature);
      const manner = this.#lifting ? { lift: true } : this.#mannerOf(creatures);
      return void session.send({ type: 'move-group', creatures, by: this.#by, ...manner });
    }
    for (const { creature, from, to } of moves) {
      void session.send(
        this.#lifting
          ? { type: 'lift', creature, scene, to }
          : { type: 'walk', creature, from, to, ...this.#mannerOf([creature]) },
      );
    }
  }

  cancel(): void {
    this.#ended = true;
    this.board.sketch = undefined;
  }

  #mannerOf(creatures: Handle[]): Manner {
    const { careful, session, view } = this.board;
    const sneaks =
      session.store.isDm && creatures.some((each) => view.tokens[each]?.side !== 'party');
    return { careful: (careful && sneaks) || undefined, slow: this.#slow || undefined };
  }

  /** What a route depends on. */
  get #question(): string {
    return JSON.stringify([this.#by, this.#lifting, this.#slow, this.#errand?.target]);
  }

  /** Returns whether the aim changed. */
  #aim({ at, alt, shift }: Pointer): boolean {
    const { board } = this;
    const before = this.#question;
    this.#by = minus(squareAt(at), this.start);
    this.#lifting = alt && board.session.store.isDm;
    this.#slow = board.isTactical && (shift || board.slow);
    const alone = !this.#lifting && withoutMounts(board.view, board.commanded).length === 1;
    this.#errand = alone ? errandAt(board, this.grabbed, at) : undefined;
    return this.#question !== before;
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
    const [errand, lifting, slow] = [this.#errand, this.#lifting, this.#slow];
    const { squares = [], motions = [] } = preview.route ?? {};
    const endsShort = errand ?? motions.includes('fall');
    if (endsShort && moves[0]) moves[0].to = squares.at(-1) ?? moves[0].from;
    this.board.sketch = { kind: 'moves', moves, lifting, slow, errand, ...preview };
  }

  /** One question is out at a time, so a fast drag asks only about where it has got to. */
  async #askForRoute(): Promise<void> {
    const move = this.#moves().find(({ creature }) => creature === this.grabbed);
    if (this.#asking || this.#lifting || !move) return;
    const asked = this.#question;
    this.#asking = true;
    const preview = await this.#previewOf(move);
    this.#asking = false;
    if (this.#ended) return;
    this.#preview = preview;
    this.#draw();
    if (asked !== this.#question) await this.#askForRoute();
  }

  async #previewOf({ creature, from, to }: Move): Promise<Preview> {
    const { connection, store } = this.board.session;
    if (this.board.form === 'overview' && store.scene !== undefined) {
      const points = [from, to].map((at) => pointAt(centreOf({ at, span: 1 })));
      const ruler = await connection.find({ type: 'measure', scene: store.scene, points });
      return ruler?.type === 'ruler' ? { length: ruler.lengths[0] } : {};
    }
    const manner = this.#mannerOf([creature]);
    if (this.#errand) {
      const route = await approach(this.board, creature, this.#errand, manner);
      return route ? { route } : { refusal: noApproach };
    }
    const answer = await connection.ask({ type: 'find-route', creature, to, slow: manner.slow });
    if (answer.type === 'refused') return { refusal: answer.reason };
    return answer.finding?.type === 'route' ? { route: answer.finding } : {};
  }
}

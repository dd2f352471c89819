import type { Handle } from '../protocol/generated';
import { squareAt, type Spot } from '../protocol/geometry';
import { stageSquare } from '../stage/cast';
import { nameOf } from '../table/naming';
import type { Board } from './board.svelte';

/** The creatures that the DM has copied. The server copies them as they are when pasted. */
export class Clipboard {
  #copied = $state.raw<Handle[]>([]);

  constructor(private readonly board: Board) {}

  /** Those that still exist, in whatever scene. */
  get creatures(): Handle[] {
    const { session, view } = this.board;
    return session.store.isDm ? this.#copied.filter((creature) => view.tokens[creature]) : [];
  }

  /** Such as "Goblin" or "3 creatures". Nothing, while there is nothing to paste. */
  get name(): string | undefined {
    const [first, ...others] = this.creatures.flatMap((each) => this.board.view.tokens[each] ?? []);
    return others.length > 0 ? `${others.length + 1} creatures` : first && nameOf(first);
  }

  copy(creatures: Handle[]): void {
    if (creatures.length === 0) return;
    this.#copied = creatures;
    this.board.session.toasts.show(`Copied ${this.name}, to paste in any scene.`);
  }

  async paste(at: Spot): Promise<void> {
    const { board, creatures } = this;
    const { scene } = board.session.store;
    if (scene === undefined || creatures.length === 0) return;
    const to = board.form === 'stage' ? stageSquare : squareAt(board.onMap(at, 0.5));
    const { made } =
      (await board.session.send({ type: 'copy-creatures', creatures, scene, to })) ?? {};
    if (made !== undefined) board.select(creatures.map((_, index) => made + index));
  }
}

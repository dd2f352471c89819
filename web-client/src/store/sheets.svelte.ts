import { SvelteMap } from 'svelte/reactivity';
import type { Connection } from '../net/connection';
import type { FullSheet, Handle } from '../protocol/generated';
import type { Store } from './store.svelte';

/** The full sheets of the creatures that the seat commands, fetched as they are looked at. */
export class Sheets {
  readonly #known = new SvelteMap<Handle, FullSheet>();
  /** What each sheet depends on, as it stood when the sheet was last asked for. */
  readonly #asked: Record<Handle, unknown[]> = {};
  #commandsDone = $state(0);

  constructor(
    private readonly store: Store,
    private readonly connection: Connection,
  ) {}

  /** Reactive. It is absent until the first answer, and an old sheet stays until the next. */
  of(creature: Handle | undefined): FullSheet | undefined {
    const { tokens, order, table } = this.store.view;
    if (creature === undefined || !tokens[creature]?.sheet) return undefined;
    const causes = [tokens[creature], order, table, this.#commandsDone];
    if (causes.some((cause, index) => cause !== this.#asked[creature]?.[index])) {
      this.#asked[creature] = causes;
      void this.fetch(creature);
    }
    return this.#known.get(creature);
  }

  /** For after a command, which can change a sheet and nothing in the view. */
  outdate(): void {
    this.#commandsDone++;
  }

  /** For when handles come to mean other creatures, or the game goes back. */
  forget(): void {
    this.#known.clear();
  }

  async fetch(creature: Handle): Promise<void> {
    const finding = await this.connection.find({ type: 'read-sheet', creature });
    if (finding?.type === 'sheet') this.#known.set(creature, finding);
  }
}

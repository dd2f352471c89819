import type { Connection } from '../net/connection';
import type { Finding, TableInfo } from '../protocol/generated';
import type { Store } from './store.svelte';

/** Part of how the table plays, fetched when it is looked at, and again when the table has changed. */
export class Rulebook<Part extends 'rules' | 'reference'> {
  #known = $state.raw<Finding>();
  #askedOf?: TableInfo;

  constructor(
    private readonly part: Part,
    private readonly store: Store,
    private readonly connection: Connection,
  ) {}

  /** Reactive. It is absent until the first answer, and an old one stays until the next. */
  get current(): Extract<Finding, { type: Part }> | undefined {
    const { table } = this.store.view;
    if (table !== this.#askedOf) {
      this.#askedOf = table;
      void this.#fetch();
    }
    return this.#known as Extract<Finding, { type: Part }> | undefined;
  }

  forget(): void {
    this.#known = undefined;
  }

  async #fetch(): Promise<void> {
    const part: 'rules' | 'reference' = this.part;
    const finding = await this.connection.find({ type: `read-${part}` });
    if (finding?.type === part) this.#known = finding;
  }
}

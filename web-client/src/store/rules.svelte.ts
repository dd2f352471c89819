import type { Connection } from '../net/connection';
import type { TableInfo, TableRules } from '../protocol/generated';
import type { Store } from './store.svelte';

/** How the table plays, fetched when it is looked at, and again when the table has changed. */
export class Rules {
  #known = $state.raw<TableRules>();
  #askedOf?: TableInfo;

  constructor(
    private readonly store: Store,
    private readonly connection: Connection,
  ) {}

  /** Reactive. It is absent until the first answer, and an old one stays until the next. */
  get current(): TableRules | undefined {
    const { table } = this.store.view;
    if (table !== this.#askedOf) {
      this.#askedOf = table;
      void this.#fetch();
    }
    return this.#known;
  }

  async #fetch(): Promise<void> {
    const finding = await this.connection.find({ type: 'read-rules' });
    if (finding?.type === 'rules') this.#known = finding;
  }
}

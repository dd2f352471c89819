import type * as wire from '../protocol/generated';
import { Editor } from '../sheet/editor';
import type { Session } from '../store/session.svelte';

/** An entry of the library, as it is read and changed. */
export class Entry {
  found = $state.raw<wire.FoundBlock>();
  readonly editor: Editor;

  constructor(
    private readonly session: Session,
    private readonly entry: wire.Handle,
  ) {
    this.editor = new Editor(session, {
      commandFor: (change) =>
        this.#saving(({ statistics }) => ({
          statistics: { ...statistics, ...change(statistics) },
        })),
      refresh: () => this.fetch(),
    });
  }

  async fetch(): Promise<void> {
    const finding = await this.session.connection.find({ type: 'read-block', entry: this.entry });
    if (finding?.type === 'block') this.found = finding;
  }

  edit(edit: Partial<wire.StatBlock>): Promise<void> {
    return this.editor.send(() => this.#saving(() => edit));
  }

  /** The whole block is sent, and the view does not tell when somebody else has changed it. */
  async #saving(
    change: (now: wire.StatBlock) => Partial<wire.StatBlock>,
  ): Promise<wire.SaveBlock | undefined> {
    await this.fetch();
    const now = this.found?.block;
    return now && { type: 'save-block', entry: this.entry, block: { ...now, ...change(now) } };
  }
}

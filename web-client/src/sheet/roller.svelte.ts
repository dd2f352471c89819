import { numbered } from '../protocol/collections';
import type { Command, Handle, LogLine, Mode, Test } from '../protocol/generated';
import type { Session } from '../store/session.svelte';

/** Rolls from a sheet or a stat block, and keeps the result in view while the log is not. */
export class Roller {
  /** For the next check or save only. */
  mode = $state<Mode>();
  /** Of real d20s, as typed. */
  faces = $state('');
  #line = $state<number>();

  constructor(private readonly session: Session) {}

  get result(): LogLine | undefined {
    return this.#line === undefined ? undefined : this.session.store.view.log[this.#line];
  }

  dismiss(): void {
    this.#line = undefined;
  }

  async test(creature: Handle, test: Test): Promise<void> {
    const faces = this.faces.match(/\d+/g)?.map(Number);
    const { mode } = this;
    if (await this.#roll({ type: 'roll-test', creatures: [creature], test, mode, faces })) {
      this.mode = undefined;
      this.faces = '';
    }
  }

  /** The DM's is private, since its label could give a creature away. */
  async formula(formula: string, label: string): Promise<void> {
    const command = this.session.store.isDm ? '/gmroll' : '/r';
    await this.#roll({ type: 'chat', text: `${command} ${formula} # ${label}` });
  }

  async #roll(command: Command): Promise<boolean> {
    const { store } = this.session;
    const known = store.view.log;
    const done = await this.session.send(command);
    const rolls = numbered(store.view.log).filter(([number, { event }]) => {
      return !known[number] && (event.type === 'roll' || event.type === 'account');
    });
    this.#line = rolls.at(-1)?.[0];
    return done !== undefined;
  }
}

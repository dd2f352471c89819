import type { Answer } from '../net/connection';
import type * as wire from '../protocol/generated';
import type { Session } from '../store/session.svelte';
import type { Change } from './changes';

type Asked = wire.Command | undefined;
type Asking = () => Asked | Promise<Asked>;

/** Where statistics are kept: with a creature, or in the library. */
export interface Keeper {
  commandFor(change: Change): ReturnType<Asking>;
  refresh(): Promise<unknown>;
}

/** Sends one edit at a time, and makes each from what the one before it left. */
export class Editor {
  #last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly session: Session,
    private readonly keeper: Keeper,
  ) {}

  /** Resolves to the reason if it is refused, for a dialog to show. */
  async attempt(change: Change): Promise<string | undefined> {
    return this.#withNoteShown(await this.#inTurn(() => this.keeper.commandFor(change)));
  }

  /** For a dialog that stays open, and so hides toasts: why the change was not made, if not. */
  async propose(change: Change): Promise<string | undefined> {
    const answer = await this.#inTurn(() => this.keeper.commandFor(change));
    return answer?.type === 'done' ? answer.note : answer?.reason;
  }

  edit(change: Change): Promise<void> {
    return this.send(() => this.keeper.commandFor(change));
  }

  async send(asking: Asking): Promise<void> {
    const refusal = this.#withNoteShown(await this.#inTurn(asking));
    if (refusal) this.session.toasts.show(refusal, 'warning');
  }

  /** Returns the reason of a refusal. */
  #withNoteShown(answer: Answer | undefined): string | undefined {
    if (answer?.type !== 'done') return answer?.reason;
    if (answer.note) this.session.toasts.show(answer.note);
  }

  #inTurn(asking: Asking): Promise<Answer | undefined> {
    const outcome = this.#last.then(async () => {
      const command = await asking();
      const answer = command && (await this.session.connection.command(command));
      if (answer?.type === 'done') await this.keeper.refresh();
      return answer;
    });
    this.#last = outcome;
    return outcome;
  }
}

export function creatureEditor(session: Session, creature: wire.Handle): Editor {
  return new Editor(session, {
    commandFor(change) {
      const sheet = session.sheets.of(creature);
      const statistics = sheet && change(sheet.statistics);
      if (!statistics) return undefined;
      return { type: 'edit-statistics', creature, fields: Object.keys(statistics), statistics };
    },
    refresh: () => session.sheets.fetch(creature),
  });
}

type VitalsEdit = Omit<wire.EditVitals, 'type' | 'creature'>;

/** What only a creature on a map has. */
export interface Play extends wire.FullSheet {
  creature: wire.Handle;
  setVitals(edit: (now: wire.Vitals) => VitalsEdit): Promise<void>;
}

/** What the pages of a sheet show and change. */
export interface Subject {
  statistics: wire.Statistics;
  derived: wire.Derived;
  editor: Editor;
  play?: Play;
}

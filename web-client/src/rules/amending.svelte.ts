import type { EditTable, RulesChange } from '../protocol/generated';
import type { Session } from '../store/session.svelte';

export type Edit = Omit<EditTable, 'type'>;

/** A change to the table's rules, as the DM asked for it. */
export interface Amendment {
  edit: Edit;
  /** The part of the page that it came from, where a refusal is shown. */
  place: string;
  /** What the DM is asked before it is made. */
  question: string;
}

export const filePlace = 'a file';
const mostFileBytes = 40_000;

/** Changes the table's rules, first asking the DM about all that reaches beyond one option. */
export class Amending {
  proposed = $state.raw<Amendment & RulesChange>();
  #refused = $state.raw<{ place: string; reason: string }>();

  constructor(private readonly connection: Session['connection']) {}

  refusalAt(place: string): string | undefined {
    return this.#refused?.place === place ? this.#refused.reason : undefined;
  }

  async propose(amendment: Amendment): Promise<void> {
    const { edit, place } = amendment;
    this.#refused = undefined;
    const answer = await this.connection.ask({
      type: 'preview-rules',
      edit: { type: 'edit-table', ...edit },
    });
    if (answer.type === 'refused') return this.#refuse(place, answer.reason);
    if (answer.finding?.type !== 'rules-change') return;
    const isSlight = edit.options && answer.finding.consequences.length === 0;
    if (isSlight) await this.#make(amendment);
    else this.proposed = { ...amendment, ...answer.finding };
  }

  async proposeFile(file: File): Promise<void> {
    if (file.size > mostFileBytes) {
      const most = mostFileBytes.toLocaleString('en');
      return this.#refuse(
        filePlace,
        `${file.name} is too long: a ruleset has ${most} bytes at most.`,
      );
    }
    const text = await file.text().catch(() => undefined);
    if (text === undefined) return this.#refuse(filePlace, `${file.name} could not be read.`);
    await this.propose({
      edit: { file: text },
      place: filePlace,
      question: `Play by ${file.name}?`,
    });
  }

  async confirm(): Promise<void> {
    const { proposed } = this;
    this.proposed = undefined;
    if (proposed) await this.#make(proposed);
  }

  async #make({ edit, place }: Amendment): Promise<void> {
    const refusal = await this.connection.attempt({ type: 'edit-table', ...edit });
    if (refusal) this.#refuse(place, refusal);
  }

  #refuse(place: string, reason: string): void {
    this.#refused = { place, reason };
  }
}

import { SvelteMap } from 'svelte/reactivity';
import type { Handle } from '../protocol/generated';
import type { Session } from '../store/session.svelte';

export interface Draft {
  /** Absent, it is a new one. */
  handout?: Handle;
  title: string;
  text: string;
}

/** Which handout this tab reads or writes. */
export class Handouts {
  reading = $state<Handle>();
  writing = $state<Draft>();
  /** What was typed and not saved, so that closing the editor loses nothing. */
  readonly unsaved = new SvelteMap<Handle | undefined, Draft>();

  constructor(private readonly session: Session) {}

  /** Resolves to nothing if it cannot be had, which the user has then been told. */
  async textOf(handout: Handle): Promise<string | undefined> {
    const finding = await this.session.find({ type: 'read-handout', handout });
    return finding?.type === 'handout-text' ? finding.text : undefined;
  }

  async write(handout?: Handle): Promise<void> {
    const draft = this.unsaved.get(handout) ?? (await this.#draftOf(handout));
    if (!draft) return;
    this.writing = draft;
    this.reading = undefined;
  }

  /** Closes the editor, and keeps what it holds or lets that go. */
  stopWriting({ keep }: { keep: boolean }): void {
    const draft = this.writing;
    if (draft && keep) this.unsaved.set(draft.handout, draft);
    else this.unsaved.delete(draft?.handout);
    this.writing = undefined;
  }

  async #draftOf(handout?: Handle): Promise<Draft | undefined> {
    if (handout === undefined) return { title: '', text: '' };
    const text = await this.textOf(handout);
    const title = this.session.store.view.handouts[handout]?.title ?? '';
    return text === undefined ? undefined : { handout, title, text };
  }
}

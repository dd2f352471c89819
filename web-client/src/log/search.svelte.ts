import { numbered } from '../protocol/collections';
import type { LineNumber } from '../protocol/generated';
import type { FetchPage, Lines } from './history.svelte';

const enoughHits = 20;

/** The lines that have some words, found from the newest backwards. */
export class Search {
  lines = $state.raw<Lines>([]);
  /** What to ask for next. Absent, the whole log has been searched. */
  before: LineNumber | undefined;
  #abandoned = false;

  constructor(
    private readonly fetchPage: FetchPage,
    readonly words: string,
    before: LineNumber,
  ) {
    this.before = $state(before);
  }

  /** Asks page after page, since one may have no hit. It rejects with the reason. */
  async reachBack(): Promise<void> {
    const wanted = this.lines.length + enoughHits;
    while (this.before !== undefined && this.lines.length < wanted && !this.#abandoned) {
      const page = await this.fetchPage(this.before, this.words);
      this.lines = [...numbered(page.lines), ...this.lines];
      this.before = page.before;
    }
  }

  abandon(): void {
    this.#abandoned = true;
  }
}

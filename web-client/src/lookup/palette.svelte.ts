import type { Listing } from '../library/listings';
import type { Item, RandomTable, Spell } from '../protocol/generated';
import { ranked, type Searchable } from './ranking';

export type Shelf = 'rules' | 'conditions' | 'tables' | 'gear' | 'spells' | 'monsters';

export type Page =
  | { kind: 'prose' }
  | { kind: 'table'; table: RandomTable }
  | { kind: 'item'; item: Item }
  | { kind: 'spell'; spell: Spell }
  | { kind: 'monster'; listing: Listing };

export interface Entry extends Searchable {
  key: string;
  shelf: Shelf;
  /** Its price, or its challenge. */
  aside?: string;
  condition?: string;
  page: Page;
}

/** What is printed on a DM's screen. The long lists wait for their shelf or for a query. */
const onScreen: Shelf[] = ['rules', 'conditions', 'tables'];
export const mostResults = 60;

/** The search over the rules and all else. It keeps its place while it is closed. */
export class Palette {
  isOpen = $state(false);
  /** Where there is room for the list or a page but not both, whether it is the page. */
  isReading = $state(false);
  entries = $state.raw<Entry[]>([]);
  #query = $state('');
  #shelf = $state<Shelf>();
  #chosen = $state<string>();

  readonly isSearching = $derived(this.#query.trim() !== '');
  readonly shelves = $derived(
    this.entries.map(({ shelf }) => shelf).filter((shelf, at, all) => shelf !== all[at - 1]),
  );
  /** On any shelf. */
  readonly matches = $derived(ranked(this.entries, this.#query));
  readonly found = $derived.by(() => {
    const shelves = this.#shelf ? [this.#shelf] : this.isSearching ? this.shelves : onScreen;
    const all = this.isSearching ? this.matches : this.entries;
    return all.filter(({ shelf }) => shelves.includes(shelf));
  });
  readonly listed = $derived(this.isSearching ? this.found.slice(0, mostResults) : this.found);
  readonly current = $derived(
    this.listed.find(({ key }) => key === this.#chosen) ?? this.listed.at(0),
  );

  get query(): string {
    return this.#query;
  }

  set query(query: string) {
    this.#query = query;
    this.#startOver();
  }

  get shelf(): Shelf | undefined {
    return this.#shelf;
  }

  set shelf(shelf: Shelf | undefined) {
    this.#shelf = shelf;
    this.#startOver();
  }

  /** To browse a shelf, or else to search them all, starting from what was last read. */
  open(shelf?: Shelf): void {
    if (shelf) this.#query = '';
    this.#shelf = shelf;
    this.isReading = false;
    this.isOpen = true;
  }

  read({ key }: Entry): void {
    this.#chosen = key;
    this.isReading = true;
  }

  /** Goes down or up the list, and round at its ends. */
  move(by: 1 | -1): void {
    if (this.current) this.#chosen = beside(this.listed, this.current, by)?.key;
  }

  turnShelf(by: 1 | -1): void {
    this.shelf = beside([undefined, ...this.shelves], this.#shelf, by);
  }

  #startOver(): void {
    this.#chosen = undefined;
    this.isReading = false;
  }
}

function beside<Each>(all: Each[], one: Each, by: number): Each | undefined {
  return all.at((all.indexOf(one) + by) % all.length);
}

/** Of the element that lists it. */
export const idOf = ({ key }: Entry): string => `lookup-${encodeURIComponent(key)}`;

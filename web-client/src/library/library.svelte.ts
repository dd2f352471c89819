import { monster } from '../net/api';
import type * as wire from '../protocol/generated';
import { squareAt, type Spot } from '../protocol/geometry';
import { stageSquare } from '../stage/cast';
import type { Board } from '../tools/board.svelte';
import { ownListings, type Listing, type Source } from './listings';
import { roomFor } from './room';

export const mostCopies = 20;

/** What the library's panel shows, and what is done with its creatures. */
export class Library {
  query = $state('');
  shelf = $state<Source['shelf'] | 'elsewhere'>();
  opened = $state.raw<Listing>();
  /** Whether the opened entry is a sheet to edit, or a stat block to read. */
  editing = $state(false);
  dragged = $state.raw<Listing>();
  /** What the last import added. */
  imported = $state.raw<wire.AddedCreature[]>([]);
  /** How the next monsters are placed. */
  placing = $state({ copies: 1, side: 'enemy' as wire.Side, rolled: false, veiled: false });

  constructor(private readonly board: Board) {}

  get own(): Listing[] {
    return ownListings(this.board.view);
  }

  get waiting(): Listing[] {
    return this.own.filter(({ hero }) => hero);
  }

  open(listing: Listing | undefined, editing = false): void {
    this.opened = listing;
    this.editing = editing;
  }

  openEntry(entry: wire.Handle | undefined, editing = false): void {
    this.open(
      this.own.find(({ source }) => source.shelf === 'own' && source.entry === entry),
      editing,
    );
  }

  announce(imported: wire.AddedCreature[]): void {
    this.imported = imported;
    this.query = '';
    this.shelf = 'own';
    this.openEntry(
      imported.length === 1 ? imported[0]?.entry : undefined,
      !this.board.session.store.isDm,
    );
  }

  /** Resolves to nothing if it cannot be had, which the user has then been told. */
  async blockOf(source: Source): Promise<wire.StatBlock | undefined> {
    const { session } = this.board;
    if (source.shelf === 'characters') return source.block;
    if (source.shelf === 'own') {
      const finding = await session.find({ type: 'read-block', entry: source.entry });
      return finding?.type === 'block' ? finding.block : undefined;
    }
    return monster(source.id).catch((failure) => void session.toasts.showFailure(failure));
  }

  /** Adds an entry, and opens it for editing. */
  async add(block: wire.StatBlock): Promise<void> {
    const done = await this.board.session.send({ type: 'save-block', block });
    if (done) this.openEntry(done.made, true);
  }

  copiesOf({ hero }: Listing): number {
    return hero ? 1 : this.placing.copies;
  }

  /** Puts it and its copies on the free squares around a spot, and selects them. */
  async place(listing: Listing, spot: Spot): Promise<void> {
    const { session } = this.board;
    const { scene, sceneInfo, view, isStage } = session.store;
    if (scene === undefined || !sceneInfo)
      return session.toasts.show('Add a map first.', 'warning');
    const copies = this.copiesOf(listing);
    const room = isStage
      ? Array.from({ length: copies }, () => stageSquare)
      : roomFor(view, sceneInfo.size, this.board.onMap(spot), listing.size, copies);
    const what = await this.#toPlace(listing);
    if (!what) return;

    const made: wire.Handle[] = [];
    for (const at of room.length > 0 ? room : [squareAt(spot)]) {
      const done = await session.send({ type: 'place-creature', scene, at, ...what });
      if (done?.made === undefined) break;
      made.push(done.made);
    }
    if (made.length === 0) return;
    if (made.length < copies)
      session.toasts.show(`Only ${made.length} of ${copies} could be placed.`, 'warning');
    if (!listing.hero) this.placing.copies = 1;
    this.board.select(made);
  }

  async #toPlace({ source, hero }: Listing) {
    const { side, veiled, rolled } = this.placing;
    const how = hero
      ? { details: { side: 'party' as const } }
      : { details: { side, veiled }, roll_hit_points: rolled };
    if (source.shelf === 'own') return { ...how, entry: source.entry };
    const block = await this.blockOf(source);
    return block && { ...how, block };
  }
}

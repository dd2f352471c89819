import { distance } from '../../protocol/geometry';
import { changesBetween, mayShow, type Explored } from './frontier';
import { overlaps, type Box, type Pyramid, type Tile } from './pyramid';

/** Tiles that are kept although the window does not need them, for panning and zooming back. */
export const mostSpare = 16;
/** As many as a browser has connections, so that the order of loading stays ours to choose. */
const mostLoading = 6;
const retryMs = 2000;
const failuresBeforeTelling = 3;

/** What a tile set needs of the network and the screen. */
export interface TileHost<Image> {
  load(tile: Tile, signal: AbortSignal): Promise<Image>;
  free(image: Image): void;
  /** `drawn` or `busy` may have changed. */
  changed(): void;
  /** A tile keeps failing. It is still tried again. */
  trouble(failure: unknown): void;
}

interface Slot<Image> {
  tile: Tile;
  box: Box;
  image?: Image;
  /** Whether the last request for it was made since its ground last changed. */
  current: boolean;
  loading: boolean;
  failures: number;
}

const keyOf = ({ level, column, row }: Tile) => `${level}/${column}/${row}`;

function middleOf({ left, top, right, bottom }: Box) {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** Holds the tiles that a window needs, and keeps each until its replacement has come. */
export class TileSet<Image> {
  /** The one that was needed longest ago comes first. */
  readonly #slots = new Map<string, Slot<Image>>();
  readonly #ended = new AbortController();
  #needed = new Set<Slot<Image>>();
  #window?: { box: Box; level: number };
  #loading = 0;

  /** `explored` is absent for a picture that is not masked. */
  constructor(
    private readonly pyramid: Pyramid,
    private readonly host: TileHost<Image>,
    public explored?: Explored,
  ) {}

  /** Whether something that the window needs is missing or out of date. */
  get busy(): boolean {
    return !this.#window || [...this.#needed].some((slot) => slot.loading || !slot.current);
  }

  /** From the bottom up. Other levels stand in wherever the window's own has yet to come. */
  get drawn(): { box: Box; image: Image }[] {
    if (!this.#window) return [];
    const { level } = this.#window;
    const own = [...this.#needed].filter(({ tile }) => tile.level === level);
    const gaps = own.filter(({ image }) => image === undefined);
    const standIns = [...this.#slots.values()]
      .filter((slot) => slot.tile.level !== level)
      .filter((slot) => gaps.some((gap) => overlaps(gap.box, slot.box)))
      .sort((a, b) => b.tile.level - a.tile.level);
    return [...standIns, ...own].flatMap(({ box, image }) => {
      return image === undefined ? [] : { box, image };
    });
  }

  look(box: Box, screenPixelsPerSquare: number): void {
    this.#window = { box, level: this.pyramid.levelFor(screenPixelsPerSquare) };
    this.#plan();
  }

  explore(explored: Explored): void {
    if (!this.explored || explored === this.explored) return;
    const changes = changesBetween(this.explored, explored);
    this.explored = explored;
    for (const slot of this.#slots.values()) {
      if (changes.some((change) => overlaps(change, slot.box))) slot.current = false;
    }
    this.#plan();
  }

  /** For when the picture may have been replaced, or changes to the fog may have been missed. */
  doubt(): void {
    for (const slot of this.#slots.values()) slot.current = false;
    this.#plan();
  }

  destroy(): void {
    this.#ended.abort();
    for (const slot of this.#slots.values()) this.#drop(slot);
  }

  /** The middle of the window comes first. The top tile comes last, to stand in for any other. */
  #plan(): void {
    if (!this.#window) return;
    const { box, level } = this.#window;
    const { pyramid, explored } = this;
    const away = (tile: Tile) => distance(middleOf(pyramid.boxOf(tile)), middleOf(box));
    const tiles = [...pyramid.tilesIn(box, level).sort((a, b) => away(a) - away(b)), pyramid.top];
    const showing = tiles.filter((tile) => !explored || mayShow(explored, pyramid.boxOf(tile)));
    this.#needed = new Set(showing.map((tile) => this.#take(tile)));
    this.#proceed();
  }

  #take(tile: Tile): Slot<Image> {
    const key = keyOf(tile);
    const box = this.pyramid.boxOf(tile);
    const slot = this.#slots.get(key) ?? { tile, box, current: false, loading: false, failures: 0 };
    this.#slots.delete(key);
    this.#slots.set(key, slot);
    return slot;
  }

  #proceed(): void {
    const spare = [...this.#slots.values()].filter((slot) => !this.#needed.has(slot));
    const kept = new Set(spare.filter((slot) => slot.current).slice(-mostSpare));
    for (const slot of spare) if (!kept.has(slot)) this.#drop(slot);

    for (const slot of this.#needed) {
      if (!slot.current && !slot.loading && this.#loading < mostLoading) void this.#load(slot);
    }
    this.host.changed();
  }

  async #load(slot: Slot<Image>): Promise<void> {
    const { signal } = this.#ended;
    slot.current = slot.loading = true;
    this.#loading++;
    try {
      this.#receive(slot, await this.host.load(slot.tile, signal));
    } catch (failure) {
      slot.current = false;
      if (++slot.failures === failuresBeforeTelling && !signal.aborted) this.host.trouble(failure);
      await new Promise((rested) => setTimeout(rested, retryMs));
    }
    slot.loading = false;
    this.#loading--;
    if (!signal.aborted) this.#proceed();
  }

  #receive(slot: Slot<Image>, image: Image): void {
    if (this.#slots.get(keyOf(slot.tile)) !== slot) return this.host.free(image);
    if (slot.image !== undefined) this.host.free(slot.image);
    slot.image = image;
    slot.failures = 0;
  }

  #drop(slot: Slot<Image>): void {
    this.#slots.delete(keyOf(slot.tile));
    if (slot.image !== undefined) this.host.free(slot.image);
  }
}

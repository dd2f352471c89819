import type { Measure } from '../protocol/generated';
import { pointAt, type Spot } from '../protocol/geometry';
import type { Session } from '../store/session.svelte';

const restMs = 60;

/** This tab's ruler. The server says how long it is, and shows it to the others. */
export class Measuring {
  points = $state.raw<Spot[]>([]);
  /** To each point after the first. They trail a moving pointer by one answer. */
  lengths = $state.raw<string[]>([]);
  #chosen = $state<boolean>();
  /** What the others were last shown, and must be told to put away. */
  #abroad?: Measure;
  #stale = false;
  #busy = false;

  constructor(private readonly session: Session) {}

  /** A DM's starts private, since where they measure says what they are planning. */
  get shown(): boolean {
    return this.#chosen ?? !this.session.store.isDm;
  }

  set shown(shown: boolean) {
    this.#chosen = shown;
    void this.#tell();
  }

  lay(points: Spot[]): void {
    if (JSON.stringify(points) === JSON.stringify(this.points)) return;
    this.points = points;
    if (points.length < 2) this.lengths = [];
    void this.#tell();
  }

  /** One question is out at a time, with a rest after it, and the last is about where it stopped. */
  async #tell(): Promise<void> {
    this.#stale = true;
    if (this.#busy) return;
    this.#busy = true;
    while (this.#stale) {
      this.#stale = false;
      if (await this.#ask()) await new Promise((rested) => setTimeout(rested, restMs));
    }
    this.#busy = false;
  }

  async #ask(): Promise<boolean> {
    const { connection, store } = this.session;
    const { shown, points } = this;
    const { scene } = store;
    const laid = scene !== undefined && points.length > 1;
    if (this.#abroad && !(laid && shown)) void connection.find({ ...this.#abroad, points: [] });
    this.#abroad = undefined;
    if (!laid) return false;

    const query: Measure = { type: 'measure', scene, points: points.map(pointAt), shown };
    if (shown) this.#abroad = query;
    const found = await connection.find(query);
    this.lengths = found?.type === 'ruler' && this.points.length > 1 ? found.lengths : [];
    return true;
  }
}

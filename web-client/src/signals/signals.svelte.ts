import type { Handle, Ruler, SeatId, Signal } from '../protocol/generated';
import { pointAt, spotOf, type Spot } from '../protocol/geometry';
import type { Session } from '../store/session.svelte';

interface Passing {
  from: SeatId;
  scene?: Handle;
}
export type Ping = Passing & { at: Spot };
export type ShownRuler = Passing & { ruler: Ruler };

const pingMs = 3000;
/** A tab that closes in mid-measure never puts its ruler away. */
const rulerMs = 20_000;
const mostPings = 20;

/** The pings on the map, and other people's rulers. Nothing of them is stored. */
export class Signals {
  #pings = $state.raw<Ping[]>([]);
  #rulers = $state.raw<ShownRuler[]>([]);

  constructor(private readonly session: Session) {
    session.onSignal.add((signal) => this.#receive(signal));
  }

  get pings(): Ping[] {
    return this.#pings.filter(({ scene }) => scene === this.session.store.scene);
  }

  get rulers(): ShownRuler[] {
    const { scene, view } = this.session.store;
    return this.#rulers.filter((each) => each.scene === scene && view.seats[each.from]?.online);
  }

  /** Only the DM's can `pull` everyone's view there. */
  ping(at: Spot, pull = false): void {
    const { seat, scene, isDm } = this.session.store;
    if (seat === undefined || scene === undefined) return;
    this.#show({ from: seat, scene, at });
    void this.session.find({ type: 'ping', scene, at: pointAt(at), pull: pull && isDm });
  }

  #receive({ from, gesture }: Signal): void {
    const { scene } = this.session.store;
    if (gesture.type === 'beacon') {
      return this.#show({ from, scene, at: spotOf(gesture.at) });
    }
    const shown = { from, scene, ruler: gesture };
    const others = this.#rulers.filter((each) => each.from !== from);
    this.#rulers = gesture.points.length > 0 ? [...others, shown] : others;
    setTimeout(() => {
      if (this.#rulers.includes(shown)) this.#rulers = this.#rulers.filter((it) => it !== shown);
    }, rulerMs);
  }

  #show(ping: Ping): void {
    this.#pings = [...this.#pings, ping].slice(-mostPings);
    setTimeout(() => (this.#pings = this.#pings.filter((each) => each !== ping)), pingMs);
  }
}

import type * as wire from '../protocol/generated';
import type { Session } from '../store/session.svelte';
import { pinned } from './offers';

/** Actions that change nothing in a simple scene. */
const stealthy = ['hide', 'hide-from-all', 'allow-hiding', 'peek', 'fall-silent'];

const mostLately = 2;

/** What this tab offers each creature to do, and the sending of what is chosen. */
export class Actions {
  /** Those that ship, once a caster's bar has fetched them. */
  spells = $state.raw<wire.Spell[]>([]);
  /** What was typed of real d20s, for the next roll. */
  realDice = $state<(number | null)[]>([null, null]);
  /** What each creature last carried, so that lighting up again brings the same light back. */
  readonly doused: Record<wire.Handle, string | undefined> = {};
  /** The spells and attacks that each last took from a tray in a fight, which stay on its bar. */
  #lately = $state.raw<Record<wire.Handle, string[]>>({});

  constructor(private readonly session: Session) {}

  offersTo(creature: wire.Handle): wire.Offer[] {
    const { sheets, store } = this.session;
    if (store.sceneInfo?.form === 'overview') return [];
    const offers = sheets.of(creature)?.offers ?? [];
    return offers.filter(({ action }) => !store.isSimple || !stealthy.includes(action));
  }

  /** The offers that have a button on its bar. */
  barOf(creature: wire.Handle): wire.Offer[] {
    const token = this.session.store.view.tokens[creature];
    if (!token) return [];
    return pinned(this.offersTo(creature), token, this.spells, this.#lately[creature] ?? []);
  }

  takeFaces(): number[] | undefined {
    const faces = this.realDice.filter((face) => face !== null);
    this.realDice = [null, null];
    return faces.length > 0 ? faces : undefined;
  }

  async send(act: wire.Act): Promise<wire.Done | undefined> {
    const { creature, action } = act;
    const { kind } = this.offersTo(creature).find((offer) => offer.action === action) ?? {};
    const isOnBar = this.barOf(creature).some((offer) => offer.action === action);
    const joinsBar = !isOnBar && (kind === 'spell' || kind === 'attack');
    const done = await this.session.send({ ...act, faces: this.takeFaces() });
    if (done && joinsBar && this.session.store.view.order.ranks.length > 0) {
      const lately = [...(this.#lately[creature] ?? []), action].slice(-mostLately);
      this.#lately = { ...this.#lately, [creature]: lately };
    }
    return done;
  }
}

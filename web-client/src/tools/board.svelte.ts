import type { Charge } from '../fight/charge';
import { pinned } from '../fight/offers';
import type * as wire from '../protocol/generated';
import { clamp, distance, type Spot } from '../protocol/geometry';
import type { Shape } from '../protocol/shapes';
import type { Session } from '../store/session.svelte';
import type { LightFields } from './drafts.svelte';
import { gripsOn, type Grip } from './grips';
import type { Thing } from './things';
import type { Pointer } from './tool';

export interface Move {
  creature: wire.Handle;
  from: wire.Square;
  to: wire.Square;
}

/** What a gesture under way draws on the map. It never leaves this tab. */
export type Sketch =
  | { kind: 'box'; from: Spot; to: Spot }
  | { kind: 'square'; at: wire.Square }
  | { kind: 'light' | 'beam'; light: LightFields; at: Spot }
  | { kind: 'area'; shape: Shape }
  | { kind: 'brush'; points: Spot[]; radius: wire.Feet; reveal: boolean }
  | {
      kind: 'moves';
      moves: Move[];
      lifting: boolean;
      route?: wire.Route;
      refusal?: string;
      charge?: Charge;
    };

export type Shading = 'hiding-places' | 'noise';

/** Actions that change nothing in a simple scene. */
const stealthy = ['hide', 'hide-from-all', 'allow-hiding', 'peek', 'fall-silent'];

const mostLately = 2;

/** What the tools share: the session, and this tab's selection. */
export class Board {
  selectedTokens = $state.raw<wire.Handle[]>([]);
  /** Their turn selected them, and not the user, so a drag takes only the one that it grabs. */
  selectedByTurn = false;
  selectedLight = $state<wire.Handle>();
  selectedArea = $state<wire.Handle>();
  hovered = $state.raw<Thing>();
  sketch = $state.raw<Sketch>();
  /** How far the speech that is being typed would carry. */
  earshot = $state.raw<wire.Earshot>();
  /** Whether a creature that the DM drags stops before a square that would give it away. */
  careful = $state(true);
  /** What the map shades for the selected creature: where it could hide, or where it is heard. */
  shading = $state<Shading>();
  /** What was typed of real d20s, for the next roll. */
  realDice = $state<(number | null)[]>([null, null]);

  /** Those that ship, once a caster's bar has fetched them. */
  spells = $state.raw<wire.Spell[]>([]);
  /** The spells and attacks that each creature last took from a tray in a fight, which then stay on its bar. */
  #lately = $state.raw<Record<wire.Handle, string[]>>({});

  constructor(readonly session: Session) {}

  get view(): wire.View {
    return this.session.store.view;
  }

  /** Whom keys and actions command: those selected, or else a player's first character. */
  get commanded(): wire.Handle[] {
    const { commandable, isDm } = this.session.store;
    const selected = this.selectedTokens.filter((handle) => commandable.includes(handle));
    return selected.length > 0 || isDm ? selected : commandable.slice(0, 1);
  }

  /** The commanded creature, if it is one that the DM could hide from the party. */
  get hider(): wire.Handle | undefined {
    const { isDm, isSimple } = this.session.store;
    const [first] = isDm && !isSimple ? this.commanded : [];
    return first !== undefined && this.view.tokens[first]?.side !== 'party' ? first : undefined;
  }

  toggleShading(shading: Shading): void {
    this.shading = this.shading === shading ? undefined : shading;
  }

  offersTo(creature: wire.Handle): wire.Offer[] {
    const offers = this.session.sheets.of(creature)?.offers ?? [];
    return offers.filter(
      ({ action }) => !this.session.store.isSimple || !stealthy.includes(action),
    );
  }

  /** The offers that have a button on its bar. */
  barOf(creature: wire.Handle): wire.Offer[] {
    const token = this.view.tokens[creature];
    return token
      ? pinned(this.offersTo(creature), token, this.spells, this.#lately[creature] ?? [])
      : [];
  }

  takeFaces(): number[] | undefined {
    const faces = this.realDice.filter((face) => face !== null);
    this.realDice = [null, null];
    return faces.length > 0 ? faces : undefined;
  }

  async act(act: wire.Act): Promise<wire.Done | undefined> {
    const { creature, action } = act;
    const { kind } = this.offersTo(creature).find((offer) => offer.action === action) ?? {};
    const isNew = !this.barOf(creature).some((offer) => offer.action === action);
    const done = await this.session.send({ ...act, faces: this.takeFaces() });
    if (
      done &&
      isNew &&
      (kind === 'spell' || kind === 'attack') &&
      this.view.order.ranks.length > 0
    ) {
      const lately = [...(this.#lately[creature] ?? []), action].slice(-mostLately);
      this.#lately = { ...this.#lately, [creature]: lately };
    }
    return done;
  }

  select(tokens: wire.Handle[]): void {
    this.selectedTokens = tokens;
    this.selectedByTurn = false;
    this.selectedLight = this.selectedArea = undefined;
  }

  selectLight(light: wire.Handle): void {
    this.select([]);
    this.selectedLight = light;
  }

  selectArea(area: wire.Handle): void {
    this.select([]);
    this.selectedArea = area;
  }

  toggleSelected(token: wire.Handle): void {
    const others = this.selectedTokens.filter((handle) => handle !== token);
    this.select(others.length < this.selectedTokens.length ? others : [...others, token]);
  }

  hover(thing: Thing | undefined): void {
    if (thing?.kind !== this.hovered?.kind || thing?.handle !== this.hovered?.handle) {
      this.hovered = thing;
    }
  }

  gripAt({ at, reach }: Pointer): Grip | undefined {
    return gripsOn(this).find((grip) => distance(grip.at, at) <= reach);
  }

  /** The nearest spot that lies on the map. */
  onMap({ x, y }: Spot): Spot {
    const { columns = 0, rows = 0 } = this.session.store.sceneInfo?.size ?? {};
    return { x: clamp(x, 0, columns), y: clamp(y, 0, rows) };
  }

  toggleDoor(door: wire.Handle): void {
    if (this.session.store.onlyWatches) return;
    const state = this.view.doors[door]?.state === 'open' ? 'closed' : 'open';
    void this.session.send({ type: 'set-door', door, state });
  }

  removeSelected(): void {
    const { selectedLight: light, selectedArea: area } = this;
    if (area !== undefined) void this.session.send({ type: 'remove-area', area });
    if (light !== undefined) void this.session.send({ type: 'remove-light', light });
    for (const creature of this.commanded) {
      void this.session.send({ type: 'remove-creature', creature });
    }
    this.select([]);
  }
}

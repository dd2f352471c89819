import { erasableAt, erase, ownDrawing } from '../drawings/drawing';
import type { Charge } from '../fight/charge';
import { pinned } from '../fight/offers';
import { Course } from '../map/course.svelte';
import type * as wire from '../protocol/generated';
import { clamp, distance, type Spot } from '../protocol/geometry';
import type { Shape } from '../protocol/shapes';
import { Signals } from '../signals/signals.svelte';
import type { Session } from '../store/session.svelte';
import type { LightFields } from './drafts.svelte';
import { gripsOn, type Grip } from './grips';
import { thingAt, type Thing } from './things';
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
  | { kind: 'heading'; at: Spot }
  | { kind: 'brush'; points: Spot[]; radius: wire.Feet; reveal: boolean }
  | { kind: 'drawing'; drawing: wire.DrawingDraft; replaces?: wire.Handle }
  | { kind: 'erasing'; drawings: wire.Handle[] }
  | {
      kind: 'moves';
      moves: Move[];
      lifting: boolean;
      route?: wire.Route;
      /** On an overview map, in its own units. */
      length?: string;
      refusal?: string;
      charge?: Charge;
    };

export type MapDialog =
  | { name: 'auras'; creature: wire.Handle }
  | { name: 'writing'; drawing: wire.DrawingDraft; handle?: wire.Handle };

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
  selectedDrawing = $state<wire.Handle>();
  dialog = $state.raw<MapDialog>();
  /** Where the mouse is, while it is over the map. */
  pointedAt?: Spot;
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

  /** What each creature last carried, so that lighting up again brings the same light back. */
  readonly doused: Record<wire.Handle, string | undefined> = {};

  /** Those that ship, once a caster's bar has fetched them. */
  spells = $state.raw<wire.Spell[]>([]);
  /** The spells and attacks that each creature last took from a tray in a fight, which then stay on its bar. */
  #lately = $state.raw<Record<wire.Handle, string[]>>({});

  readonly signals: Signals;
  readonly course = new Course();

  constructor(readonly session: Session) {
    this.signals = new Signals(session);
  }

  get form(): wire.SceneForm {
    return this.session.store.sceneInfo?.form ?? 'grid';
  }

  /** Its squares are five feet across. */
  get isTactical(): boolean {
    return this.form === 'grid';
  }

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
    if (this.form === 'overview') return [];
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
    this.selectedLight = this.selectedArea = this.selectedDrawing = undefined;
  }

  selectLight(light: wire.Handle): void {
    this.select([]);
    this.selectedLight = light;
  }

  selectArea(area: wire.Handle): void {
    this.select([]);
    this.selectedArea = area;
  }

  selectDrawing(drawing: wire.Handle): void {
    this.select([]);
    this.selectedDrawing = drawing;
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

  /** Drawings lie under all else. A finger that lands on nothing takes what is close by. */
  thingAt(pointer: Pointer): Thing | undefined {
    const within = (reach: number): Thing | undefined => {
      const thing = thingAt(this.view, { ...pointer, reach });
      const handle = thing ? undefined : erasableAt(this, pointer.at, reach).at(-1);
      return handle === undefined ? thing : { kind: 'drawing', handle };
    };
    return within(pointer.reach) ?? (pointer.touch ? within(2 * pointer.reach) : undefined);
  }

  canDrag({ kind, handle }: Thing): boolean {
    if (this.session.store.onlyWatches) return false;
    if (kind === 'token') return !!this.view.tokens[handle]?.sheet;
    return kind === 'drawing' ? !!ownDrawing(this, handle) : kind === 'light' || kind === 'area';
  }

  gripAt({ at, reach }: Pointer): Grip | undefined {
    return gripsOn(this).find((grip) => distance(grip.at, at) <= reach);
  }

  /** The nearest spot that lies on the map, so many squares within its edge. */
  onMap({ x, y }: Spot, inset = 0): Spot {
    const { columns = 0, rows = 0 } = this.session.store.sceneInfo?.size ?? {};
    return { x: clamp(x, inset, columns - inset), y: clamp(y, inset, rows - inset) };
  }

  toggleDoor(door: wire.Handle): void {
    if (this.session.store.onlyWatches) return;
    const state = this.view.doors[door]?.state === 'open' ? 'closed' : 'open';
    void this.session.send({ type: 'set-door', door, state });
  }

  removeSelected(): void {
    const { selectedLight: light, selectedArea: area, selectedDrawing: drawing } = this;
    if (drawing !== undefined && this.view.drawings[drawing]) erase(this, [drawing]);
    if (area !== undefined) void this.session.send({ type: 'remove-area', area });
    if (light !== undefined) void this.session.send({ type: 'remove-light', light });
    for (const creature of this.session.store.isDm ? this.commanded : []) {
      void this.session.send({ type: 'remove-creature', creature });
    }
    this.select([]);
  }
}

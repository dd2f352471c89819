import { erasableAt, erase, ownDrawing } from '../drawings/drawing';
import { pinned } from '../fight/offers';
import { riderOf } from '../fight/riding';
import { isBody } from '../fixtures/placement';
import { Course } from '../map/course.svelte';
import { bannerReach, underBanner } from '../map/pieces/banner';
import type * as wire from '../protocol/generated';
import { clamp, distance, spotOf, type Spot } from '../protocol/geometry';
import { Signals } from '../signals/signals.svelte';
import type { Session } from '../store/session.svelte';
import { gripsOn, type Grip } from './grips';
import type { Sketch } from './sketch';
import { thingAt, type Thing } from './things';
import type { Pointer } from './tool';

export type { Sketch };

export type MapDialog =
  | { name: 'auras'; creature: wire.Handle }
  | { name: 'door'; door: wire.Handle }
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
  selectedFixture = $state<wire.Handle>();
  dialog = $state.raw<MapDialog>();
  /** Where the mouse is, while it is over the map. */
  pointedAt?: Spot;
  hovered = $state.raw<Thing>();
  sketch = $state.raw<Sketch>();
  /** How far the speech that is being typed would carry. */
  earshot = $state.raw<wire.Earshot>();
  /** Whether a creature that the DM drags stops before a square that would give it away. */
  careful = $state(true);
  /** Whether walks are at half speed. Shift does the same for one drag. */
  slow = $state(false);
  /** The door that last failed to open. A player's view never says that one is locked. */
  stuckDoor = $state<wire.Handle>();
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
  /** Opens the menu of a thing that a click has no one meaning for. The map sets it. */
  showMenu?: (at: Spot, thing: Thing) => void;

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

  /** The party's marker, which stands in for its tokens on an overview map. */
  get banner(): Spot | undefined {
    const marker = this.session.store.sceneInfo?.marker;
    return marker && spotOf(marker);
  }

  /** The view without the tokens that are not drawn. */
  get shown(): wire.View {
    return this.banner ? underBanner(this.view) : this.view;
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
    this.selectedLight =
      this.selectedArea =
      this.selectedDrawing =
      this.selectedFixture =
        undefined;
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

  selectFixture(fixture: wire.Handle): void {
    this.select([]);
    this.selectedFixture = fixture;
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
    const { banner, session } = this;
    const { scene } = session.store;
    if (
      banner &&
      scene !== undefined &&
      distance(banner, pointer.at) <= bannerReach * pointer.reach
    )
      return { kind: 'banner', handle: scene };
    const within = (reach: number): Thing | undefined => {
      const thing = thingAt(this.shown, { ...pointer, reach });
      const handle = thing ? undefined : erasableAt(this, pointer.at, reach).at(-1);
      return handle === undefined ? thing : { kind: 'drawing', handle };
    };
    return within(pointer.reach) ?? (pointer.touch ? within(2 * pointer.reach) : undefined);
  }

  /** Who walks when a token is dragged. A mount that the seat does not command goes with its rider. */
  walkerFor(token: wire.Handle): wire.Handle | undefined {
    const { view } = this;
    return [token, riderOf(view, token)].find(
      (each) => each !== undefined && view.tokens[each]?.sheet,
    );
  }

  canDrag({ kind, handle }: Thing): boolean {
    const { isDm, onlyWatches } = this.session.store;
    if (onlyWatches) return false;
    if (kind === 'token') return this.walkerFor(handle) !== undefined;
    if (kind === 'banner') return isDm;
    if (kind === 'fixture') return isDm && !isBody(this.view.fixtures[handle]);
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
    void this.session.send({ type: 'set-door', door, state }).then((done) => {
      const stuck = done && state === 'open' && this.view.doors[door]?.state !== 'open';
      this.stuckDoor = stuck ? door : undefined;
    });
  }

  removeSelected(): void {
    const { selectedLight: light, selectedArea: area, selectedDrawing: drawing } = this;
    const fixture = this.selectedFixture;
    if (drawing !== undefined && this.view.drawings[drawing]) erase(this, [drawing]);
    if (area !== undefined) void this.session.send({ type: 'remove-area', area });
    if (light !== undefined) void this.session.send({ type: 'remove-light', light });
    if (fixture !== undefined) void this.session.send({ type: 'remove-fixture', fixture });
    for (const creature of this.session.store.isDm ? this.commanded : []) {
      void this.session.send({ type: 'remove-creature', creature });
    }
    this.select([]);
  }
}

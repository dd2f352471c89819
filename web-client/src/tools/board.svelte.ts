import { Actions } from '../fight/actions.svelte';
import { Course } from '../map/course.svelte';
import { underBanner } from '../map/pieces/banner';
import { toggled } from '../protocol/collections';
import type * as wire from '../protocol/generated';
import { clamp, spotOf, type Spot } from '../protocol/geometry';
import { Signals } from '../signals/signals.svelte';
import type { Session } from '../store/session.svelte';
import type { Sketch } from './sketch';
import type { Thing } from './things';

export type MapDialog =
  | { name: 'auras'; creature: wire.Handle }
  | { name: 'door'; door: wire.Handle }
  | { name: 'writing'; drawing: wire.DrawingDraft; handle?: wire.Handle };

export type Shading = 'hiding-places' | 'noise';

/** What the tools share: the session, and what this tab has selected or laid over the map. */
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

  readonly actions: Actions;
  readonly signals: Signals;
  readonly course = new Course();
  /** Opens the menu of a thing that a click has no one meaning for. The map sets it. */
  showMenu?: (at: Spot, thing: Thing) => void;

  constructor(readonly session: Session) {
    this.actions = new Actions(session);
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

  /** The map's bottom-right corner. */
  get extent(): Spot {
    const { columns = 0, rows = 0 } = this.session.store.sceneInfo?.size ?? {};
    return { x: columns, y: rows };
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

  /** What is done to one of the commanded is done to them all. */
  groupOf(creature: wire.Handle): wire.Handle[] {
    const { commanded } = this;
    return commanded.includes(creature) ? commanded : [creature];
  }

  toggleShading(shading: Shading): void {
    this.shading = this.shading === shading ? undefined : shading;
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
    this.select(toggled(this.selectedTokens, token));
  }

  hover(thing: Thing | undefined): void {
    if (thing?.kind !== this.hovered?.kind || thing?.handle !== this.hovered?.handle) {
      this.hovered = thing;
    }
  }

  /** The nearest spot that lies on the map, so many squares within its edge. */
  onMap({ x, y }: Spot, inset = 0): Spot {
    const { extent } = this;
    return { x: clamp(x, inset, extent.x - inset), y: clamp(y, inset, extent.y - inset) };
  }
}

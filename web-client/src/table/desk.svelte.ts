import { getContext, setContext } from 'svelte';
import { prefersReducedMotion } from 'svelte/motion';
import type { Plan } from '../fight/aiming.svelte';
import { Handouts } from '../handouts/handouts.svelte';
import { Library } from '../library/library.svelte';
import { Palette } from '../lookup/palette.svelte';
import { Camera } from '../map/camera.svelte';
import { frameCharacter, squaresAround } from '../map/framing';
import { openSocket } from '../net/api';
import { reloadIfStale } from '../net/build';
import { PartyPanel } from '../party/party.svelte';
import type { Disguise, Handle, Offer, SeatAddress } from '../protocol/generated';
import { centreOf, type Spot } from '../protocol/geometry';
import { Roller } from '../sheet/roller.svelte';
import { Remembered } from '../store/remembered.svelte';
import { Session } from '../store/session.svelte';
import { Board } from '../tools/board.svelte';
import { catalogue, uselessness, type ToolName } from '../tools/catalogue';
import { Stepper } from '../tools/stepper';
import type { Thing } from '../tools/things';
import { Toolbox } from '../tools/toolbox.svelte';
import { isPhone } from '../widgets/device';
import { bookmarkedScene } from './bookmark';
import { Importer } from './importer.svelte';

export type PanelName =
  'log' | 'sheet' | 'party' | 'library' | 'handouts' | 'eyes' | 'scenes' | 'people';
export type Tray = 'secrets' | 'spells' | 'more';
export type OpenDialog =
  | { name: 'invite' | 'blank-scene' | 'shortcuts' | 'view-as' | 'roll' | 'rest' }
  | { name: 'rules' | 'keeping' }
  | { name: 'settings'; file?: File }
  | { name: 'initiative'; creatures?: Handle[] }
  | { name: 'ready' | 'form' | 'choice'; creatures: Handle[]; offer: Offer; plan: Plan }
  | { name: 'stealth-total' | 'shown-name' | 'hand-over' | 'affect'; creatures: Handle[] }
  | { name: 'disguise'; current?: Disguise; wear: (disguise: Disguise) => unknown }
  | { name: 'import-creatures' }
  | { name: 'transform'; creature: Handle }
  | { name: 'secret-door'; door: Handle }
  | { name: 'overrule'; viewer: Handle; target: Handle };

/** The parts of the table screen, which its components reach through `useDesk`. */
export class Desk {
  readonly session = new Session({
    dial: () => openSocket(this.address),
    greeted: reloadIfStale,
    lastScene: bookmarkedScene(),
    // A hidden tab's timers crawl, so it would come back far behind.
    animates: () => !prefersReducedMotion.current && !document.hidden,
  });
  readonly store = this.session.store;
  readonly toasts = this.session.toasts;
  readonly camera = new Camera();
  readonly board = new Board(this.session);
  readonly toolbox = new Toolbox(this.board);
  readonly stepper = new Stepper(this.board);
  readonly roller = new Roller(this.session);
  readonly library = new Library(this.board);
  readonly handouts = new Handouts(this.session);
  readonly party = new PartyPanel();
  readonly palette = new Palette();
  readonly importer: Importer;
  readonly chimes = new Remembered('earshot.chimes', true);
  readonly guiding = new Remembered('earshot.guiding', true);
  /** Whether this is the demo's DM, who has a guide. */
  hasGuide = $state(false);

  panel = $state<PanelName | undefined>(isPhone() ? undefined : 'log');
  dialog = $state.raw<OpenDialog>();
  menu = $state.raw<{ at: Spot; thing?: Thing }>();
  spaceHeld = $state(false);
  /** What lies open over the action bar. */
  tray = $state<Tray>();

  constructor(readonly address: SeatAddress) {
    this.importer = new Importer(address, this.session, {
      creatures: (added) => {
        this.library.announce(added);
        this.panel = 'library';
      },
      ruleset: (file) => (this.dialog = { name: 'settings', file }),
    });
  }

  /** Lets go of every handle, for when they come to mean other things. */
  letGo(): void {
    this.toolbox.take('select');
    this.board.select([]);
    this.menu = this.handouts.reading = this.board.dialog = this.board.hovered = undefined;
    // That one holds no handle, and may itself be the cause.
    if (this.dialog?.name !== 'keeping') this.dialog = undefined;
    this.party.container = this.party.taker = undefined;
  }

  /** Closes all that shows the table as it was. What the user has typed stays. */
  startOver(): void {
    this.letGo();
    this.library.open(undefined);
    this.library.imported = this.party.rewarded = [];
    this.importer.aligning = this.tray = undefined;
    this.palette.isOpen = false;
  }

  /** Selects creatures, and brings the first into the window. */
  pickOut(creatures: Handle[]): void {
    const here = creatures.filter((creature) => this.store.view.tokens[creature]?.place);
    const place = here[0] === undefined ? undefined : this.store.view.tokens[here[0]]?.place;
    this.board.select(here);
    if (place) this.camera.reveal(centreOf(place), squaresAround);
  }

  /** The DM's tools are set up in the panel, which taking one therefore opens. */
  take(tool: ToolName): void {
    if (tool === 'select') return this.toolbox.take(tool);
    const reason = this.store.sceneInfo ? uselessness(this.board, tool) : 'There is no scene yet.';
    if (reason) return this.toasts.show(reason, 'warning');
    if (this.store.onlyWatches) return;
    this.toolbox.take(tool);
    const needsMap = tool === 'party' || (tool === 'build' && isPhone());
    if (!needsMap && catalogue.some(({ name, dmOnly }) => name === tool && dmOnly)) {
      this.panel = 'sheet';
    }
  }

  /** Shows a player their character's surroundings, and anyone else the whole map. */
  frameScene(): void {
    const { store, camera } = this;
    const [own] = store.isDm ? [] : this.board.commanded;
    const place = own === undefined ? undefined : store.view.tokens[own]?.place;
    if (place) return frameCharacter(camera, store.view, place);
    const { columns = 1, rows = 1 } = store.sceneInfo?.size ?? {};
    camera.fit({ x: columns / 2, y: rows / 2 }, columns, rows);
  }
}

export const provideDesk = (desk: Desk): Desk => setContext(Desk, desk);
export const useDesk = (): Desk => getContext(Desk);

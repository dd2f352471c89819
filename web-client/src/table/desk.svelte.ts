import { getContext, setContext } from 'svelte';
import { prefersReducedMotion } from 'svelte/motion';
import { Camera } from '../map/camera.svelte';
import { frameCharacter } from '../map/framing';
import { openSocket } from '../net/api';
import { reloadIfStale } from '../net/build';
import type { Handle, SeatAddress } from '../protocol/generated';
import type { Spot } from '../protocol/geometry';
import { Session } from '../store/session.svelte';
import { Board } from '../tools/board.svelte';
import { Stepper } from '../tools/stepper';
import type { Thing } from '../tools/things';
import { Toolbox, type ToolName } from '../tools/toolbox.svelte';
import { bookmarkedScene } from './bookmark';
import { Importer } from './importer.svelte';

export type PanelName = 'log' | 'sheet' | 'scenes' | 'people' | 'settings';
export type OpenDialog =
  | { name: 'invite' | 'blank-scene' | 'shortcuts' }
  | { name: 'secret-door'; door: Handle }
  | { name: 'overrule'; viewer: Handle; target: Handle };

const phone = '(max-width: 720px)';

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
  readonly importer: Importer;

  panel = $state<PanelName | undefined>(matchMedia(phone).matches ? undefined : 'log');
  dialog = $state.raw<OpenDialog>();
  menu = $state.raw<{ at: Spot; thing?: Thing }>();
  spaceHeld = $state(false);

  constructor(readonly address: SeatAddress) {
    this.importer = new Importer(address, this.session);
  }

  take(tool: ToolName): void {
    this.toolbox.take(tool);
    if (tool !== 'select' && tool !== 'party') this.panel = 'sheet';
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

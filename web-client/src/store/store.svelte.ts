import { numbered } from '../protocol/collections';
import type * as wire from '../protocol/generated';
import { applyBeat, emptyView } from './beats';
import { Playback } from './playback.svelte';

/** All that this tab knows of the table. Only the server's messages change it. */
export class Store {
  #view = $state.raw(emptyView);
  // Kept apart, so that the many parts which ask only for the role or the scene sleep through a beat.
  #seats = $state.raw(emptyView.seats);
  #scenes = $state.raw(emptyView.scenes);
  seat = $state<wire.SeatId>();
  scene = $state<wire.Handle>();
  /** Set while the DM's tab has borrowed a view. Every handle is then that view's. */
  viewingAs = $state.raw<wire.ViewingAs>();
  readonly playback: Playback;

  constructor(animates: () => boolean) {
    this.playback = new Playback(animates);
  }

  get view(): wire.View {
    return this.#view;
  }

  /** The part that the tab plays now: a creature's borrowed view is a player's. */
  get role(): wire.Role | undefined {
    const role = this.seat === undefined ? undefined : this.#seats[this.seat]?.role;
    return this.viewingAs && role === 'dm' ? 'player' : role;
  }

  get isDm(): boolean {
    return this.role === 'dm';
  }

  /** The server would refuse every command. */
  get onlyWatches(): boolean {
    return this.viewingAs !== undefined || this.role === 'screen';
  }

  /** The scene by the handle of the seat in the tab's address, which pictures are fetched by. */
  get pictureScene(): wire.Handle | undefined {
    return this.viewingAs?.scene ?? this.scene;
  }

  /** The DM's fog alone decides what is seen here. */
  get isSimple(): boolean {
    return this.sceneInfo?.simple ?? false;
  }

  /** It has portraits in place of a map. */
  get isStage(): boolean {
    return this.sceneInfo?.form === 'stage';
  }

  get sceneInfo(): wire.SceneInfo | undefined {
    return this.scene === undefined ? undefined : this.#scenes[this.scene];
  }

  /** The creatures in this scene that the seat may command. */
  get commandable(): wire.Handle[] {
    return numbered(this.view.tokens)
      .filter(([, token]) => token.sheet && token.place)
      .map(([handle]) => handle);
  }

  replace({ view, seat, scene, viewing_as }: wire.FreshView): void {
    this.viewingAs = viewing_as;
    this.#take(view);
    this.seat = seat;
    this.scene = scene;
    this.playback.jumpTo(view);
  }

  /** Returns the events of the lines that are new to the log. */
  apply({ beats }: wire.Patch): wire.LogEvent[] {
    const known = this.view.log;
    for (const beat of beats) {
      this.#take(applyBeat(this.view, beat));
      this.playback.play(this.view);
    }
    return numbered(this.view.log)
      .filter(([number]) => !known[number])
      .map(([, line]) => line.event);
  }

  #take(view: wire.View): void {
    this.#view = view;
    this.#seats = view.seats;
    this.#scenes = view.scenes;
  }
}

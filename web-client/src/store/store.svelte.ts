import { numbered } from '../protocol/collections';
import type * as wire from '../protocol/generated';
import { applyBeat, emptyView } from './beats';
import { Playback } from './playback.svelte';

/** All that this tab knows of the table. Only the server's messages change it. */
export class Store {
  view = $state.raw(emptyView);
  seat = $state<wire.SeatId>();
  scene = $state<wire.Handle>();
  readonly playback: Playback;

  constructor(animates: () => boolean) {
    this.playback = new Playback(animates);
  }

  get isDm(): boolean {
    return this.seat !== undefined && this.view.seats[this.seat]?.role === 'dm';
  }

  get sceneInfo(): wire.SceneInfo | undefined {
    return this.scene === undefined ? undefined : this.view.scenes[this.scene];
  }

  /** The creatures in this scene that the seat may command. */
  get commandable(): wire.Handle[] {
    return numbered(this.view.tokens)
      .filter(([, token]) => token.sheet && token.place)
      .map(([handle]) => handle);
  }

  replace({ view, seat, scene }: wire.FreshView): void {
    this.view = view;
    this.seat = seat;
    this.scene = scene;
    this.playback.jumpTo(view);
  }

  /** Returns the events of the lines that are new to the log. */
  apply({ beats }: wire.Patch): wire.LogEvent[] {
    const known = this.view.log;
    for (const beat of beats) {
      this.view = applyBeat(this.view, beat);
      this.playback.play(this.view);
    }
    return numbered(this.view.log)
      .filter(([number]) => !known[number])
      .map(([, line]) => line.event);
  }
}

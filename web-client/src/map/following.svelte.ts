import { untrack } from 'svelte';
import { prefersReducedMotion } from 'svelte/motion';
import type { Signal } from '../protocol/generated';
import { centreOf, spotOf } from '../protocol/geometry';
import { stepMs } from '../store/playback.svelte';
import type { Desk } from '../table/desk.svelte';
import { newcomersNear, squaresAround } from './framing';

const panMs = () => (prefersReducedMotion.current ? 0 : 3 * stepMs);

/** Keeps the camera on what matters to the seat while the calling component lives. */
export function followPlay(desk: Desk): void {
  const { board, camera, session, store } = desk;
  const measured = $derived(camera.width > 0);
  // A borrowed view of the same scene keeps the DM's framing, so that the two can be compared.
  const scene = $derived(store.pictureScene);
  const size = $derived(JSON.stringify(store.sceneInfo?.size));
  const own = $derived(store.isDm ? undefined : board.commanded[0]);
  const hasOwn = $derived(own !== undefined && !store.viewingAs);
  const ownPlace = $derived(own === undefined ? own : store.playback.view.tokens[own]?.place);
  const ownSpot = $derived(ownPlace && (board.banner ?? centreOf(ownPlace)));
  // Plain numbers, so that only a move brings the camera back from where the player panned it.
  const ownX = $derived(ownSpot?.x);
  const ownY = $derived(ownSpot?.y);

  $effect(() => {
    void [scene, size, hasOwn];
    if (measured) untrack(() => store.role === 'screen' || desk.frameScene());
  });

  $effect(() => {
    void [ownX, ownY];
    untrack(() => {
      if (!ownSpot) return;
      const glideMs = store.playback.gliding.length > 0 ? stepMs : 0;
      camera.reveal(ownSpot, squaresAround, glideMs);
    });
  });

  // A player is shown whoever comes into sight beyond the window's edge, unless in mid-gesture.
  let shown = { scene: store.scene, view: store.playback.view };
  $effect(() => {
    const before = shown;
    shown = { scene: store.scene, view: store.playback.view };
    untrack(() => {
      if (!hasOwn || !ownPlace || board.sketch || before.scene !== shown.scene) return;
      const newcomers = newcomersNear(before.view, shown.view, centreOf(ownPlace));
      if (newcomers.length > 0) camera.revealAll([...newcomers, centreOf(ownPlace)], 0, panMs());
    });
  });

  $effect(() => {
    function follow({ gesture }: Signal) {
      if (gesture.type !== 'beacon' || !gesture.pull) return;
      camera.centreOn(spotOf(gesture.at), panMs());
    }
    session.onSignal.add(follow);
    return () => session.onSignal.delete(follow);
  });
}

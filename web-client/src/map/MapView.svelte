<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import AimCard from '../fight/AimCard.svelte';
  import { watchForecast } from '../fight/forecast.svelte';
  import { dropTarget } from '../library/gestures';
  import type { Signal } from '../protocol/generated';
  import { centreOf, spotOf } from '../protocol/geometry';
  import { stepMs } from '../store/playback.svelte';
  import { useDesk } from '../table/desk.svelte';
  import Lazy from '../widgets/Lazy.svelte';
  import { controlsOf } from './controls';
  import { newcomersNear, squaresAround } from './framing';
  import Ground from './ground/Ground.svelte';
  import { listenTo } from './input';
  import { watchLook } from './look.svelte';
  import LookCard from './LookCard.svelte';
  import Pieces from './pieces/Pieces.svelte';

  const desk = useDesk();
  const { board, camera, session, store, toolbox } = desk;
  const look = watchLook(board);
  const forecast = watchForecast(desk);
  board.showMenu = (at, thing) => (desk.menu = { at, thing });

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
      const glideMs = prefersReducedMotion.current ? 0 : 3 * stepMs;
      if (newcomers.length > 0) camera.revealAll([...newcomers, centreOf(ownPlace)], 0, glideMs);
    });
  });

  // A ruler's waypoints and a half-written note belong to the scene that they were begun in.
  $effect(() => {
    void scene;
    untrack(() => {
      if (toolbox.name === 'ruler' || toolbox.name === 'draw') toolbox.take('select');
      board.dialog = undefined;
    });
  });

  $effect(() => {
    function follow({ gesture }: Signal) {
      if (gesture.type !== 'beacon' || !gesture.pull) return;
      camera.centreOn(spotOf(gesture.at), prefersReducedMotion.current ? 0 : 3 * stepMs);
    }
    session.onSignal.add(follow);
    return () => session.onSignal.delete(follow);
  });

  const cursor = $derived.by(() => {
    if (desk.spaceHeld) return 'grab';
    if (toolbox.name !== 'select') return 'crosshair';
    if (board.sketch?.kind === 'moves') return 'grabbing';
    return board.hovered ? 'pointer' : 'default';
  });
</script>

<div
  class="surface"
  style:cursor
  bind:clientWidth={camera.width}
  bind:clientHeight={camera.height}
  {...dropTarget(desk)}
  {@attach (surface) => listenTo(surface, controlsOf(desk))}
>
  <Ground />
  <Pieces coverLines={look.current?.facts.lines ?? []} forecast={forecast.current} />
</div>
{#if look.current && !desk.menu}<LookCard {...look.current} />{/if}
{#if forecast.current && toolbox.aiming?.at}
  <AimCard forecast={forecast.current} at={toolbox.aiming.at} />
{/if}
{#if board.dialog}<Lazy load={() => import('./MapDialog.svelte')} />{/if}

<style>
  .surface {
    position: absolute;
    inset: 0;
    overflow: clip;
    background: black;
    touch-action: none;
    -webkit-touch-callout: none;
    -webkit-user-select: none;
    user-select: none;
  }
</style>

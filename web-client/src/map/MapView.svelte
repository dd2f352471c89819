<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import AimCard from '../fight/AimCard.svelte';
  import { watchForecast } from '../fight/forecast.svelte';
  import { dropTarget } from '../library/gestures';
  import { centreOf } from '../protocol/geometry';
  import { stepMs } from '../store/playback.svelte';
  import { useDesk } from '../table/desk.svelte';
  import { thingAt } from '../tools/things';
  import { frameOfParty, newcomersNear, squaresAround } from './framing';
  import Ground from './ground/Ground.svelte';
  import { MapInput } from './input';
  import { watchLook } from './look.svelte';
  import LookCard from './LookCard.svelte';
  import Pieces from './pieces/Pieces.svelte';

  const desk = useDesk();
  const { board, camera, store, toolbox } = desk;
  const look = watchLook(board);
  const forecast = watchForecast(desk);

  const measured = $derived(camera.width > 0);
  // A borrowed view of the same scene keeps the DM's framing, so that the two can be compared.
  const scene = $derived(store.pictureScene);
  const own = $derived(store.isDm ? undefined : board.commanded[0]);
  const hasOwn = $derived(own !== undefined && !store.viewingAs);
  const ownPlace = $derived(own === undefined ? own : store.playback.view.tokens[own]?.place);
  // Plain numbers, so that only a move brings the camera back from where the player panned it.
  const ownX = $derived(ownPlace?.at.x);
  const ownY = $derived(ownPlace?.at.y);

  $effect(() => {
    void [scene, hasOwn];
    if (measured) untrack(() => desk.frameScene());
  });

  $effect(() => {
    void [ownX, ownY];
    untrack(() => {
      if (!ownPlace) return;
      const glideMs = store.playback.gliding.length > 0 ? stepMs : 0;
      camera.reveal(centreOf(ownPlace), squaresAround, glideMs);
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

  // Nobody works a screen's camera.
  const frame = $derived(store.role === 'screen' ? frameOfParty(store.playback.view) : undefined);
  const frameKey = $derived(JSON.stringify(frame));
  $effect(() => {
    void [frameKey, scene, camera.width, camera.height];
    untrack(() => {
      if (frame) camera.fit(...frame, store.playback.gliding.length > 0 ? stepMs : 0);
    });
  });

  const cursor = $derived.by(() => {
    if (desk.spaceHeld) return 'grab';
    if (toolbox.name !== 'select') return 'crosshair';
    if (board.sketch?.kind === 'moves') return 'grabbing';
    return board.hovered ? 'pointer' : 'default';
  });

  function listen(surface: HTMLElement) {
    const gone = new AbortController();
    new MapInput(surface, {
      camera,
      tool: () => toolbox.tool,
      spaceHeld: () => desk.spaceHeld,
      grabs: (pointer) =>
        toolbox.name !== 'select' || !!(thingAt(store.view, pointer) ?? board.gripAt(pointer)),
      menu: (pointer) => (desk.menu = { at: pointer.at, thing: thingAt(store.view, pointer) }),
    }).listen(gone.signal);
    return () => gone.abort();
  }
</script>

<div
  class="surface"
  style:cursor
  bind:clientWidth={camera.width}
  bind:clientHeight={camera.height}
  {...dropTarget(desk)}
  {@attach listen}
>
  <Ground />
  <Pieces coverLines={look.current?.facts.lines ?? []} forecast={forecast.current} />
</div>
{#if look.current && !desk.menu}<LookCard {...look.current} />{/if}
{#if forecast.current && toolbox.aiming?.at}
  <AimCard forecast={forecast.current} at={toolbox.aiming.at} />
{/if}

<style>
  .surface {
    position: absolute;
    inset: 0;
    overflow: clip;
    background: black;
    touch-action: none;
    user-select: none;
  }
</style>

<script lang="ts">
  import { untrack } from 'svelte';
  import AimCard from '../fight/AimCard.svelte';
  import { watchForecast } from '../fight/forecast.svelte';
  import { dropTarget } from '../library/gestures';
  import { useDesk } from '../table/desk.svelte';
  import Lazy from '../widgets/Lazy.svelte';
  import { controlsOf } from './controls';
  import { followPlay } from './following.svelte';
  import Ground from './ground/Ground.svelte';
  import { listenTo } from './input';
  import { watchLook } from './look.svelte';
  import LookCard from './LookCard.svelte';
  import Pieces from './pieces/Pieces.svelte';

  const desk = useDesk();
  const { board, camera, store, toolbox } = desk;
  const look = watchLook(board);
  const forecast = watchForecast(desk);
  board.showMenu = (at, thing) => (desk.menu = { at, thing });

  followPlay(desk);

  const scene = $derived(store.pictureScene);
  // A ruler's waypoints and a half-written note belong to the scene that they were begun in.
  $effect(() => {
    void scene;
    untrack(() => {
      if (toolbox.name === 'ruler' || toolbox.name === 'draw') toolbox.take('select');
      board.dialog = undefined;
    });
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

<!-- @component All that a screen has over the map: the log's last lines, and a way to fill the display. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import Icon from '../icons/Icon.svelte';
  import LogLine from '../log/LogLine.svelte';
  import { frameAround, nearby } from '../map/framing';
  import { numbered } from '../protocol/collections';
  import type { Handle } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import { latestActors, spotsToShow } from './action';

  const desk = useDesk();
  const { camera, store } = desk;
  const linesShown = 3;
  const restMs = 3000;
  const glideMs = 400;

  let actors = $state.raw<Handle[]>([]);
  let before = store.playback.view;
  $effect(() => {
    const fresh = latestActors(before, store.playback.view);
    before = store.playback.view;
    if (fresh.length > 0) actors = fresh;
  });

  const spots = $derived(spotsToShow(store.playback.view, actors, nearby));
  const frame = $derived(spots.length > 0 ? frameAround(store.playback.view, spots) : undefined);
  const framing = $derived(JSON.stringify([frame, store.scene, camera.width, camera.height]));
  $effect(() => {
    void framing;
    untrack(() => {
      if (frame) camera.fit(...frame, prefersReducedMotion.current ? 0 : glideMs);
      else desk.frameScene();
    });
  });

  let fullscreenElement = $state<Element | null>(null);
  let resting = $state(false);
  let timer: ReturnType<typeof setTimeout>;
  function stir() {
    resting = false;
    clearTimeout(timer);
    timer = setTimeout(() => (resting = true), restMs);
  }
  stir();

  function toggle() {
    void (fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen());
  }
</script>

<svelte:window onpointermove={stir} onpointerdown={stir} onkeydown={stir} />
<svelte:document bind:fullscreenElement />

<h1 class={['floating', 'clipped', { resting }]}>{store.view.table.name}</h1>
{#if document.fullscreenEnabled}
  <button class={{ resting }} onclick={toggle}>
    <Icon name={fullscreenElement ? 'shrink' : 'expand'} />
    {fullscreenElement ? 'Leave full screen' : 'Full screen'}
  </button>
{/if}

<div class="stack tight" role="log" aria-label="Log">
  {#each numbered(store.view.log).slice(-linesShown) as [number, line] (number)}
    <div class="floating line"><LogLine {line} /></div>
  {/each}
</div>

<style>
  h1,
  button,
  [role='log'] {
    position: absolute;
    z-index: 3;
    transition: opacity 400ms;
  }
  h1 {
    top: var(--space-4);
    left: var(--space-4);
    max-width: 40%;
    padding: var(--space-2) var(--space-3);
    font-size: var(--text-body);
  }
  button {
    top: var(--space-4);
    right: var(--space-4);
  }
  .resting {
    opacity: 0;
  }
  :global(main):has(.resting),
  :global(main):has(.resting) :global(*) {
    cursor: none !important;
  }
  [role='log'] {
    bottom: var(--space-4);
    left: var(--space-4);
    width: min(24rem, 100% - 2rem);
    pointer-events: none;
  }
  .line {
    max-height: 30cqh;
    padding: var(--space-2) var(--space-3);
    overflow: clip;
    animation: leave 1s 30s forwards;
  }
  @keyframes leave {
    to {
      opacity: 0;
    }
  }
</style>

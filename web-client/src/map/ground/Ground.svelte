<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { pictureInfo, pictureTile, reasonOf } from '../../net/api';
  import type { Handle } from '../../protocol/generated';
  import { useDesk } from '../../table/desk.svelte';
  import type { PictureSource } from './picture-floor';
  import { Stage } from './stage';

  const { address, camera, store, toasts } = useDesk();

  let canvas: HTMLCanvasElement;
  let stage = $state.raw<Stage>();
  /** Until a scene has first been drawn in full. */
  let loading = $state(true);
  let complete = $state(false);

  // Each is a plain value, so that a fresh view of the same scene does not load it again.
  const forDm = $derived(store.isDm);
  const scene = $derived(store.pictureScene);
  const columns = $derived(store.sceneInfo?.size.columns ?? 0);
  const rows = $derived(store.sceneInfo?.size.rows ?? 0);
  const pictured = $derived(store.sceneInfo?.has_picture);
  const gridless = $derived(store.sceneInfo?.form === 'overview');
  const frame = $derived(JSON.stringify(store.sceneInfo?.frame));
  const info = $derived(store.sceneInfo);

  onMount(() => {
    const drew = (all: boolean) => {
      complete = all;
      loading &&= !all;
    };
    const created = Stage.create(canvas, drew).then(
      (made) => (stage = made),
      () => toasts.show('The map needs WebGL, which this browser has turned off.', 'warning'),
    );
    return () => void created.then((made) => made?.destroy());
  });

  function pictureOf(handle: Handle): PictureSource {
    let told = false;
    return {
      describe: () => pictureInfo(address, handle),
      tile: (tile, signal) => pictureTile(address, handle, tile, signal),
      trouble(failure) {
        if (!told) toasts.show(`The picture did not load. ${reasonOf(failure)}`, 'warning');
        told = true;
      },
    };
  }

  $effect(() => {
    if (!stage || scene === undefined) return;
    const left = new AbortController();
    const picture = pictured ? pictureOf(scene) : undefined;
    loading = true;
    stage
      .set(
        { size: { columns, rows }, picture, frame: frame && JSON.parse(frame), gridless, forDm },
        left.signal,
      )
      .catch((failure) => left.signal.aborted || picture?.trouble(failure));
    return () => left.abort();
  });

  $effect(() => stage?.explore(store.view.explored));
  $effect(() => stage?.show(store.playback.view));

  // Every fresh view brings the scene anew.
  $effect(() => {
    if (info) untrack(() => stage?.refresh());
  });

  $effect(() => {
    const { width, height, scale } = camera;
    stage?.frame({ width, height, scale, origin: camera.pixelOf({ x: 0, y: 0 }) });
  });
</script>

<canvas bind:this={canvas} aria-busy={!complete}></canvas>
{#if loading && stage}<progress aria-label="Loading the map"></progress>{/if}

<style>
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  progress {
    position: absolute;
    inset: 50% 35% auto;
    width: 30%;
  }
</style>

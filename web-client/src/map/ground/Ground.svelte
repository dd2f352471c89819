<script lang="ts">
  import { onMount } from 'svelte';
  import { picturePath, reasonOf } from '../../net/api';
  import { useDesk } from '../../table/desk.svelte';
  import { Stage } from './stage';

  const { address, camera, store, toasts } = useDesk();

  let canvas: HTMLCanvasElement;
  let stage = $state.raw<Stage>();
  let loading = $state(true);

  // Each is a plain value, so that a fresh view of the same scene does not load it again.
  const forDm = $derived(store.isDm);
  const scene = $derived(store.scene);
  const columns = $derived(store.sceneInfo?.size.columns ?? 0);
  const rows = $derived(store.sceneInfo?.size.rows ?? 0);
  const pictured = $derived(store.sceneInfo?.has_picture);

  onMount(() => {
    const created = Stage.create(canvas).then(
      (made) => (stage = made),
      () => toasts.show('The map needs WebGL, which this browser has turned off.', 'warning'),
    );
    return () => void created.then((made) => made?.destroy());
  });

  $effect(() => {
    if (!stage || scene === undefined) return;
    const left = new AbortController();
    const path = pictured ? picturePath(address, scene) : undefined;
    loading = true;
    stage
      .set({ size: { columns, rows }, picturePath: path, forDm }, left.signal)
      .catch((failure) => toasts.show(`The picture did not load. ${reasonOf(failure)}`, 'warning'))
      .finally(() => (loading &&= left.signal.aborted));
    return () => left.abort();
  });

  $effect(() => stage?.show(store.playback.view));

  $effect(() => {
    const { width, height, scale } = camera;
    stage?.frame({ width, height, scale, origin: camera.pixelOf({ x: 0, y: 0 }) });
  });
</script>

<canvas bind:this={canvas}></canvas>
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

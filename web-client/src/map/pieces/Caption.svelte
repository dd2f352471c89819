<!-- @component A name under a piece. It keeps its size on screen, and goes when it would crowd. -->
<script lang="ts">
  import { useDesk } from '../../table/desk.svelte';
  import { drawnSquare } from '../camera.svelte';

  let { name, elevation, below }: { name?: string; elevation: number; below: number } = $props();

  const { camera } = useDesk();
  const fontPixels = 11;
  const leastScale = 26;
  const size = $derived((fontPixels * drawnSquare) / camera.scale);
  const height = $derived(elevation ? `${elevation > 0 ? '↑' : '↓'}${Math.abs(elevation)} ft` : '');
</script>

{#if camera.scale >= leastScale}
  <text y={below + 8 + size * 0.6} font-size={size}>{name} {height}</text>
{/if}

<!-- @component A name under a piece. It keeps its size on screen, and goes when it would crowd. -->
<script lang="ts">
  import { useDesk } from '../../table/desk.svelte';
  import { drawnSquare } from '../camera.svelte';

  interface Props {
    name?: string;
    /** For the DM, what the party calls it. */
    alias?: string;
    elevation: number;
    below: number;
  }
  let { name, alias, elevation, below }: Props = $props();

  const { camera } = useDesk();
  const fontPixels = 11;
  const leastScale = 26;
  const size = $derived((fontPixels * drawnSquare) / camera.scale);
  const height = $derived(elevation ? `${elevation > 0 ? '↑' : '↓'}${Math.abs(elevation)} ft` : '');
</script>

{#if camera.scale >= leastScale}
  <text y={below + 8 + size * 0.6} font-size={size}>{name} {height}</text>
  {#if alias}<text class="alias" y={below + 8 + size * 1.75} font-size={size}>“{alias}”</text>{/if}
{/if}

<style>
  text.alias {
    fill: var(--secret);
    font-style: italic;
  }
</style>

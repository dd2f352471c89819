<!-- @component The squares that a sound carries to. A lesser reach within it has the solid border. -->
<script lang="ts">
  import type { Square } from '../../protocol/generated';
  import { drawnSquare } from '../camera.svelte';
  import { pathsOf } from '../squares';

  let { of, squares, outer = false }: { of: string; squares: Square[]; outer?: boolean } = $props();

  const { ground, border } = $derived(pathsOf(squares));
</script>

<g transform="scale({drawnSquare})">
  <path class="ground" role="img" aria-label="Reach of {of}" d={ground} />
  <path class={['border', { outer }]} d={border} />
</g>

<style>
  .ground {
    fill: var(--earshot);
    fill-opacity: 0.09;
  }
  .border {
    stroke: var(--earshot);
    stroke-width: 2;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }
  .outer {
    stroke-dasharray: 2 6;
  }
</style>

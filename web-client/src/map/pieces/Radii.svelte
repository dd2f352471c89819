<script lang="ts">
  import { feetPerSquare } from '../../protocol/geometry';
  import { drawnSquare } from '../camera.svelte';

  let { bright, dim }: { bright: number; dim: number } = $props();

  const drawnFoot = drawnSquare / feetPerSquare;
</script>

<circle r={bright * drawnFoot} />
<circle r={(bright + dim) * drawnFoot} stroke-dasharray="4 6" />

<style>
  circle {
    fill: #f0ab4f0c;
    stroke: var(--accent);
    vector-effect: non-scaling-stroke;
  }
</style>

<!-- @component An area's edge, in the colour around it. -->
<script lang="ts">
  import { spotOf } from '../../protocol/geometry';
  import { gripsOf, radiusOf, type Shape } from '../../protocol/shapes';
  import { drawnSquare } from '../camera.svelte';
  import { standingAt, through } from './drawing';

  let { shape, selected }: { shape: Shape; selected: boolean } = $props();
</script>

{#if shape.type === 'circle'}
  {@const radius = radiusOf(shape) * drawnSquare}
  <circle class={{ selected }} style:transform={standingAt(spotOf(shape.centre))} r={radius} />
{:else}
  <polygon class={{ selected }} points={through(...gripsOf(shape))} />
{/if}

<style>
  circle,
  polygon {
    fill: currentColor;
    fill-opacity: 0.1;
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-dasharray: 6 4;
    vector-effect: non-scaling-stroke;
  }
  .selected {
    stroke: var(--accent);
    stroke-dasharray: none;
  }
</style>

<!-- @component An area's edge, in the colour around it. -->
<script lang="ts">
  import type { Shape } from '../../protocol/generated';
  import { feetPerSquare, spotOf } from '../../protocol/geometry';
  import { gripsOf } from '../../protocol/shapes';
  import { useDesk } from '../../table/desk.svelte';
  import { drawnSquare } from '../camera.svelte';
  import { standingAt, through } from './drawing';

  let { shape, gripped }: { shape: Shape; gripped: boolean } = $props();

  const { camera } = useDesk();
</script>

<g class={['edge', { gripped }]}>
  {#if shape.type === 'circle'}
    {@const radius = (shape.radius / feetPerSquare) * drawnSquare}
    <circle style:transform={standingAt(spotOf(shape.centre))} r={radius} />
  {:else}
    <polygon points={through(...gripsOf(shape))} />
  {/if}
</g>
{#each gripped ? gripsOf(shape) : [] as grip, index (index)}
  <circle class="grip" style:transform={standingAt(grip)} r={(5 * drawnSquare) / camera.scale} />
{/each}

<style>
  .edge > * {
    fill: currentColor;
    fill-opacity: 0.1;
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-dasharray: 6 4;
    vector-effect: non-scaling-stroke;
  }
  .gripped > * {
    stroke: var(--accent);
    stroke-dasharray: none;
  }
  .grip {
    fill: var(--accent);
    stroke: var(--surface);
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }
</style>

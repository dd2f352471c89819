<!-- @component The squares that an action such as Peek can be aimed at. -->
<script lang="ts">
  import { squaresBeside } from '../../fight/aiming.svelte';
  import type { Place } from '../../protocol/generated';
  import { standingAt } from './drawing';

  let { place }: { place: Place } = $props();
</script>

{#each squaresBeside(place) as square, index (index)}
  <rect style:transform={standingAt(square)} x="6" y="6" width="88" height="88" rx="12" />
{/each}

<style>
  rect {
    fill: #f0ab4f30;
    stroke: var(--accent);
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }
</style>

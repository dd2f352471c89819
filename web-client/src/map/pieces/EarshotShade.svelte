<!-- @component Where the words being typed would be understood, and where only heard. -->
<script lang="ts">
  import type { Earshot } from '../../protocol/generated';
  import { drawnSquare } from '../camera.svelte';
  import { pathsOf, squaresIn } from '../squares';

  let { earshot }: { earshot: Earshot } = $props();

  const reaches = { voice: 'vw', words: 'w' };
</script>

<g transform="scale({drawnSquare})">
  {#each Object.entries(reaches) as [name, letters] (name)}
    {@const { ground, border } = pathsOf(squaresIn(earshot, letters))}
    <path class="ground" role="img" aria-label="Reach of the {name}" d={ground} />
    <path class="border {name}" d={border} />
  {/each}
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
  .voice {
    stroke-dasharray: 2 6;
  }
</style>

<!-- @component Where the selected creature would be hidden from the party, and where only located. -->
<script lang="ts">
  import type { Handle } from '../../protocol/generated';
  import { keepAsking } from '../../store/asking.svelte';
  import { useDesk } from '../../table/desk.svelte';
  import { drawnSquare } from '../camera.svelte';
  import { pathsOf, squaresIn } from '../squares';

  let { creature }: { creature: Handle } = $props();

  const { session } = useDesk();
  const asked = keepAsking(session, () => ({ type: 'find-hiding-places', creature }));
  const letters = { located: 'l', hidden: 'h' };
</script>

{#if asked.finding?.type === 'hiding-places'}
  <g transform="scale({drawnSquare})">
    <pattern id="located-dots" width="0.25" height="0.25" patternUnits="userSpaceOnUse">
      <circle cx="0.125" cy="0.125" r="0.035" />
    </pattern>
    {#each Object.entries(letters) as [awareness, letter] (awareness)}
      {@const { ground, border } = pathsOf(squaresIn(asked.finding, letter))}
      <g class={awareness}>
        <path class="ground" role="img" aria-label="Where it would be {awareness}" d={ground} />
        <path class="border" d={border} />
      </g>
    {/each}
  </g>
{/if}

<style>
  circle {
    fill: var(--accent);
  }
  .hidden {
    color: var(--secret);
  }
  .located {
    color: var(--accent);
  }
  .ground {
    fill: currentColor;
    fill-opacity: 0.22;
  }
  .located .ground {
    fill: url(#located-dots);
    fill-opacity: 0.7;
  }
  .border {
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }
  .located .border {
    stroke-dasharray: 5 5;
  }
</style>

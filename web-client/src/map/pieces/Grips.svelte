<script lang="ts">
  import type { Grip } from '../../tools/grips';
  import { useDesk } from '../../table/desk.svelte';
  import { drawnSquare } from '../camera.svelte';
  import { standingAt } from './drawing';

  let { grips }: { grips: Pick<Grip, 'at' | 'facing'>[] } = $props();

  const { camera } = useDesk();
</script>

{#each grips as { at, facing }, index (index)}
  <g style:transform="{standingAt(at)} scale({drawnSquare / camera.scale})">
    {#if facing === undefined}
      <circle r="5.5" />
    {:else}
      <path d="M0 -9 8 7 0 3 -8 7z" transform="rotate({facing})" />
    {/if}
  </g>
{/each}

<style>
  g {
    fill: var(--accent);
    stroke: var(--surface);
    stroke-width: 2;
    stroke-linejoin: round;
  }
</style>

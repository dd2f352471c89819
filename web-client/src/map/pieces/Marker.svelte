<script lang="ts">
  import Glyph from '../../icons/Glyph.svelte';
  import type { Handle, Marker } from '../../protocol/generated';
  import { centreOf } from '../../protocol/geometry';
  import Caption from './Caption.svelte';
  import Piece from './Piece.svelte';

  let { handle, marker }: { handle: Handle; marker: Marker } = $props();

  const radius = $derived(marker.place.span * 50 - 10);
  const located = $derived(marker.kind === 'located');
</script>

<Piece
  thing={{ kind: 'marker', handle }}
  at={centreOf(marker.place)}
  label="{marker.name ?? 'Something'}, {located ? 'located' : 'last known here'}"
>
  <g class={marker.kind}>
    <circle r={radius} pathLength="24" />
    {#if located}
      <Glyph name="sound-waves" size={radius * 1.15} />
    {:else}
      <text font-size={radius * 1.1}>?</text>
    {/if}
  </g>
  {#snippet notes()}
    <Caption name={marker.name} elevation={marker.place.elevation} below={radius} />
  {/snippet}
</Piece>

<style>
  circle {
    fill: #121114a0;
    stroke: currentColor;
    stroke-width: 4;
  }
  .located {
    color: var(--accent);
  }
  .located circle {
    stroke-dasharray: 1.1 0.9;
    stroke-linecap: round;
  }
  .last-known {
    color: var(--muted);
    opacity: 0.6;
  }
</style>

<script lang="ts">
  import Glyph from '../../icons/Glyph.svelte';
  import type { GlyphName } from '../../icons/names';
  import type { Handle, Marker, MarkerKind } from '../../protocol/generated';
  import { centreOf } from '../../protocol/geometry';
  import { useDesk } from '../../table/desk.svelte';
  import Caption from './Caption.svelte';
  import Piece from './Piece.svelte';

  let { handle, marker }: { handle: Handle; marker: Marker } = $props();

  const { board, store } = useDesk();
  const radius = $derived(marker.place.span * 50 - 10);
  const glides = $derived(store.playback.glides(handle));
  const looks: Record<MarkerKind, [words: string, glyph?: GlyphName]> = {
    located: ['located', 'sound-waves'],
    'last-known': ['last known here'],
    'pointed-out': ['pointed out here', 'pointing'],
    noise: ['heard here', 'ringing-bell'],
  };
  const [words, glyph] = $derived(looks[marker.kind]);
  const label = $derived(`${marker.name ?? 'Something'}, ${words}`);
  /** A located one has the card instead. */
  const explained = $derived(board.hovered?.handle === handle && marker.kind !== 'located');
</script>

<Piece thing={{ kind: 'marker', handle }} at={centreOf(marker.place)} {label} {glides}>
  <g class={marker.kind}>
    <circle r={radius} pathLength="24" />
    {#if glyph}
      <Glyph name={glyph} size={radius * 1.15} />
    {:else}
      <text font-size={radius * 1.1}>?</text>
    {/if}
  </g>
  {#snippet notes()}
    <Caption
      name={explained ? label : marker.name}
      elevation={marker.place.elevation}
      below={radius}
    />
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
  .pointed-out {
    color: var(--side-party);
  }
  .noise {
    color: var(--earshot);
  }
  .noise circle {
    stroke-dasharray: 0.05 0.95;
    stroke-linecap: round;
  }
  .last-known {
    color: var(--muted);
    opacity: 0.6;
  }
</style>

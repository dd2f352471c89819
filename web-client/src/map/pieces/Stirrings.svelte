<!-- @component Where the sound of idle creatures comes in. A cue has no edge: it marks no square. -->
<script lang="ts">
  import { useDesk } from '../../table/desk.svelte';
  import { drawnSquare } from '../camera.svelte';
  import { cuesOf } from './cues';
  import { standingAt } from './drawing';

  const { camera, store } = useDesk();
  const fontPixels = 12;
  const cues = $derived(cuesOf(store.playback.view, camera.scale));
</script>

<radialGradient id="stirring">
  <stop offset="0" stop-opacity="0.5" />
  <stop offset="1" stop-opacity="0" />
</radialGradient>
{#each cues as { spot, text, rise } (`${spot.x} ${spot.y} ${text}`)}
  <g role="img" aria-label={text} style:transform={standingAt(spot)}>
    <circle r="110" fill="url(#stirring)" />
    {#each [42, 62, 82] as radius, ring (ring)}
      <circle class="ripple" r={radius} opacity={0.55 - ring * 0.18} />
    {/each}
    <text y={-rise * drawnSquare} font-size={(fontPixels * drawnSquare) / camera.scale}>{text}</text
    >
  </g>
{/each}

<style>
  stop {
    stop-color: var(--earshot);
  }
  .ripple {
    fill: none;
    stroke: var(--earshot);
    stroke-width: 2.5;
    animation: spread 1.4s ease-out 2;
  }
  g[role='img'] text {
    fill: #c4f0f6;
    font-style: italic;
    font-weight: 500;
  }
  @keyframes spread {
    from {
      scale: 0.4;
      opacity: 0;
    }
  }
</style>

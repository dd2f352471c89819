<!-- @component Where the sound of idle creatures comes in. A cue has no edge: it marks no square. -->
<script lang="ts">
  import type { Stirring } from '../../protocol/generated';
  import { spotOf, type Spot } from '../../protocol/geometry';
  import { useDesk } from '../../table/desk.svelte';
  import { drawnSquare } from '../camera.svelte';
  import { standingAt } from './drawing';

  let { stirrings }: { stirrings: Stirring[] } = $props();

  const { camera } = useDesk();
  const fontPixels = 12;
  /** The room that a caption needs, in pixels. */
  const room = { x: 200, y: 16 };

  /** Each caption rises until it is clear of those before it. */
  const cues = $derived.by(() => {
    const taken: Spot[] = [];
    return stirrings.map(({ at, text }) => {
      const spot = spotOf(at);
      const caption = { x: spot.x, y: spot.y - 0.7 - fontPixels / camera.scale };
      const isNear = (other: Spot, axis: 'x' | 'y') =>
        Math.abs(other[axis] - caption[axis]) * camera.scale < room[axis] - 1;
      while (taken.some((other) => isNear(other, 'x') && isNear(other, 'y')))
        caption.y -= room.y / camera.scale;
      taken.push(caption);
      return { spot, text, rise: (spot.y - caption.y) * drawnSquare };
    });
  });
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
    <text y={-rise} font-size={(fontPixels * drawnSquare) / camera.scale}>{text}</text>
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

<!-- @component Where the sound of something idle comes in. It has no edge, as it marks no square. -->
<script lang="ts">
  import type { Stirring } from '../../protocol/generated';
  import { spotOf } from '../../protocol/geometry';
  import { useDesk } from '../../table/desk.svelte';
  import { drawnSquare } from '../camera.svelte';
  import { standingAt } from './drawing';

  let { stirring }: { stirring: Stirring } = $props();

  const { camera } = useDesk();
  const id = $props.id();
  const fontSize = $derived((12 * drawnSquare) / camera.scale);
</script>

<g role="img" aria-label={stirring.text} style:transform={standingAt(spotOf(stirring.at))}>
  <radialGradient {id}>
    <stop offset="0" stop-opacity="0.5" />
    <stop offset="1" stop-opacity="0" />
  </radialGradient>
  <circle r="110" fill="url(#{id})" />
  {#each [42, 62, 82] as radius, ring (ring)}
    <circle class="ripple" r={radius} opacity={0.55 - ring * 0.18} />
  {/each}
  <text y={-88 - fontSize / 2} font-size={fontSize}>{stirring.text}</text>
</g>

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
  g text {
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

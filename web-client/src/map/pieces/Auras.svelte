<!-- @component The rings around creatures, measured from the edges of their spaces. -->
<script lang="ts">
  import { centreOf, feetPerSquare } from '../../protocol/geometry';
  import { stepMs } from '../../store/playback.svelte';
  import { useDesk } from '../../table/desk.svelte';
  import { nameOf } from '../../table/naming';
  import { placedTokens } from '../../tools/things';
  import { drawnSquare } from '../camera.svelte';
  import { standingAt } from './drawing';

  const { playback } = useDesk().store;
</script>

{#each placedTokens(playback.view) as { handle, token, place } (handle)}
  {#each token.auras ?? [] as { radius, color, shown }, index (index)}
    <circle
      class={{ secret: !shown }}
      role="img"
      aria-label="{radius} ft aura of {nameOf(token)}"
      r={(place.span / 2 + radius / feetPerSquare) * drawnSquare}
      style:color
      style:transform={standingAt(centreOf(place))}
      style:transition={playback.glides(handle) ? `transform ${stepMs}ms linear` : ''}
    />
  {/each}
{/each}

<style>
  circle {
    fill: currentColor;
    fill-opacity: 0.1;
    stroke: currentColor;
    stroke-opacity: 0.85;
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }
  .secret {
    fill-opacity: 0.05;
    stroke-dasharray: 5 6;
  }
</style>

<!-- @component Where a drag would bring its creatures, by which way, and at what cost. -->
<script lang="ts">
  import Reticle from '../../fight/Reticle.svelte';
  import { figureOf } from '../../fight/riding';
  import type { Feet } from '../../protocol/generated';
  import { centreOf } from '../../protocol/geometry';
  import { useDesk } from '../../table/desk.svelte';
  import type { Moves } from '../../tools/sketch';
  import { drawnSquare } from '../camera.svelte';
  import { standingAt } from './drawing';
  import Face from './Face.svelte';
  import Trail from './Trail.svelte';

  let { sketch }: { sketch: Moves } = $props();

  const { camera, store } = useDesk();
  const fontSize = $derived((13 * drawnSquare) / camera.scale);
  const { moves, route, errand, refusal } = $derived(sketch);
  const aim = $derived(errand && figureOf(store.view, errand.target));

  function ruler(length: Feet, left: Feet | undefined): string {
    const whole = `${length} ft${sketch.slow ? ' at half speed' : ''}`;
    if (left === undefined) return whole;
    return `${whole}, ${length > left ? `${length - left} too far` : `${left - length} left`}`;
  }

  function headline(left: Feet | undefined): string | undefined {
    if (sketch.lifting) return 'Lift';
    return route ? ruler(route.length, left) : (sketch.length ?? refusal);
  }
</script>

{#if aim}<g style:transform={standingAt(aim.at)}><Reticle span={aim.width} /></g>{/if}
{#each moves as { creature, from, to }, index (creature)}
  {@const token = store.view.tokens[creature]}
  {@const span = token?.place?.span ?? 1}
  {@const left = token?.sheet?.budget?.movement}
  {#if index === 0 && route}<Trail move={{ creature, from, to }} {route} />{/if}
  <g
    class={{
      refused:
        refusal ?? ((route?.length ?? 0) > (left ?? Infinity) || route?.motions?.includes('fall')),
    }}
    style:transform={standingAt(centreOf({ at: to, span }))}
  >
    <circle r={span * 50 - 7} />
    <Face icon={token?.icon ?? ''} radius={span * 50 - 8} />
    {#if index === 0}
      {#if errand && !refusal}
        <text y={-span * 50 - fontSize * 1.9} font-size={fontSize}>{errand.label}</text>
      {/if}
      <text y={-span * 50 - fontSize * 0.7} font-size={fontSize}>{headline(left)}</text>
      {#each route?.remarks ?? [] as remark, line (line)}
        <text class="remark" y={span * 50 + fontSize * (0.7 + 1.2 * line)} font-size={fontSize}
          >{remark}</text
        >
      {/each}
    {/if}
  </g>
{/each}

<style>
  g {
    color: var(--accent);
  }
  .refused {
    color: var(--danger);
  }
  circle {
    fill: #17161acc;
    stroke: currentColor;
    stroke-width: 5;
  }
  g text.remark {
    fill: currentColor;
  }
</style>

<script lang="ts">
  import Tracing from '../../drawings/Tracing.svelte';
  import Reticle from '../../fight/Reticle.svelte';
  import type { Feet } from '../../protocol/generated';
  import { centreOf, feetPerSquare } from '../../protocol/geometry';
  import { badgeSpot, gripsOf, measureOf } from '../../protocol/shapes';
  import { useDesk } from '../../table/desk.svelte';
  import type { Sketch } from '../../tools/board.svelte';
  import { drawnSquare } from '../camera.svelte';
  import Badge from './Badge.svelte';
  import { standingAt, through } from './drawing';
  import Face from './Face.svelte';
  import Grips from './Grips.svelte';
  import Outline from './Outline.svelte';
  import Radii from './Radii.svelte';
  import Trail from './Trail.svelte';

  let { sketch }: { sketch: Sketch } = $props();

  const { camera, store } = useDesk();
  const fontSize = $derived((13 * drawnSquare) / camera.scale);

  function ruler(length: Feet, left: Feet | undefined): string {
    if (left === undefined) return `${length} ft`;
    return `${length} ft, ${length > left ? `${length - left} too far` : `${left - length} left`}`;
  }
</script>

{#if sketch.kind === 'box'}
  {@const { from, to } = sketch}
  <polygon points={through(from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y })} />
{:else if sketch.kind === 'square'}
  <rect style:transform={standingAt(sketch.at)} width={drawnSquare} height={drawnSquare} rx="10" />
{:else if sketch.kind === 'area'}
  <g><Outline shape={sketch.shape} selected /></g>
  <Grips grips={gripsOf(sketch.shape).map((at) => ({ at }))} />
  <text
    style:transform={standingAt(badgeSpot(sketch.shape))}
    y={fontSize * 1.8}
    font-size={fontSize}
  >
    {measureOf(sketch.shape)}
  </text>
{:else if sketch.kind === 'brush'}
  {@const radius = (sketch.radius / feetPerSquare) * drawnSquare}
  <polyline
    class={{ covering: !sketch.reveal }}
    points={through(...sketch.points)}
    stroke-width={2 * radius}
  />
  {#each sketch.points.slice(-1) as tip, index (index)}
    <circle class="tip" style:transform={standingAt(tip)} r={radius} />
  {/each}
{:else if sketch.kind === 'drawing'}
  <Tracing drawing={sketch.drawing} named />
{:else if sketch.kind === 'beam'}
  <g style:transform={standingAt(sketch.at)}><Radii light={sketch.light} /></g>
{:else if sketch.kind === 'light'}
  <g style:transform={standingAt(sketch.at)}>
    <Radii light={sketch.light} />
    <Badge glyph="flame" color="var(--accent)" highlighted />
  </g>
{:else if sketch.kind === 'moves'}
  {#each sketch.moves as { creature, from, to }, index (creature)}
    {@const token = store.view.tokens[creature]}
    {@const span = token?.place?.span ?? 1}
    {@const left = token?.sheet?.budget?.movement}
    {#if index === 0 && sketch.route}<Trail
        move={{ creature, from, to }}
        route={sketch.route}
      />{/if}
    <g
      class={{ refused: sketch.refusal ?? (sketch.route?.length ?? 0) > (left ?? Infinity) }}
      style:transform={standingAt(centreOf({ at: to, span }))}
    >
      <circle r={span * 50 - 7} />
      <Face icon={token?.icon ?? ''} radius={span * 50 - 8} />
      {#if index === 0 && sketch.charge && !sketch.refusal}
        <text y={-span * 50 - fontSize * 1.9} font-size={fontSize}>
          Attack with {sketch.charge.offer.label}
        </text>
      {/if}
      {#if index === 0}
        <text y={-span * 50 - fontSize * 0.7} font-size={fontSize}>
          {sketch.lifting
            ? 'Lift'
            : sketch.route
              ? ruler(sketch.route.length, left)
              : (sketch.length ?? sketch.refusal)}
        </text>
      {/if}
    </g>
  {/each}
  {#if sketch.charge}
    {@const { place } = sketch.charge}
    <g style:transform={standingAt(centreOf(place))}><Reticle span={place.span} /></g>
  {/if}
{/if}

<style>
  polygon,
  rect,
  circle.tip {
    fill: #f0ab4f24;
    stroke: var(--accent);
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }
  polyline {
    fill: none;
    stroke: #ffe6b855;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .covering {
    stroke: #0a0c1ca0;
  }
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
</style>

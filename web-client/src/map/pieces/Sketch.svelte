<script lang="ts">
  import Tracing from '../../drawings/Tracing.svelte';
  import FixtureLook from '../../fixtures/FixtureLook.svelte';
  import { cornersBetween, feetPerSquare, spotOf } from '../../protocol/geometry';
  import { badgeSpot, gripsOf, measureOf } from '../../protocol/shapes';
  import { useDesk } from '../../table/desk.svelte';
  import type { Sketch } from '../../tools/sketch';
  import { drawnSquare } from '../camera.svelte';
  import Badge from './Badge.svelte';
  import { standingAt, through } from './drawing';
  import Grips from './Grips.svelte';
  import Outline from './Outline.svelte';
  import Pennant from './Pennant.svelte';
  import Radii from './Radii.svelte';
  import Walkers from './Walkers.svelte';

  let { sketch }: { sketch: Sketch } = $props();

  const { camera } = useDesk();
  const fontSize = $derived((13 * drawnSquare) / camera.scale);
</script>

{#if sketch.kind === 'box'}
  <polygon points={through(...cornersBetween(sketch.from, sketch.to))} />
{:else if sketch.kind === 'square'}
  {@const side = (sketch.span ?? 1) * drawnSquare}
  <rect style:transform={standingAt(sketch.at)} width={side} height={side} rx="10" />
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
    <circle style:transform={standingAt(tip)} r={radius} />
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
{:else if sketch.kind === 'fixture'}
  <g opacity="0.75" style:transform={standingAt(spotOf(sketch.fixture.at))}>
    <FixtureLook look={sketch.fixture.look} />
  </g>
{:else if sketch.kind === 'banner'}
  <g opacity="0.75" style:transform={standingAt(sketch.at)}><Pennant /></g>
{:else if sketch.kind === 'moves'}
  <Walkers {sketch} />
{/if}

<style>
  polygon,
  rect,
  circle {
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
</style>

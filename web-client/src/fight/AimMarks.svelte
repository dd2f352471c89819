<!-- @component On the map: the area being aimed, the line to the pointer, and who is marked. -->
<script lang="ts">
  import { drawnSquare } from '../map/camera.svelte';
  import Beside from '../map/pieces/Beside.svelte';
  import { standingAt, through } from '../map/pieces/drawing';
  import { pathsOf } from '../map/squares';
  import type { Forecast } from '../protocol/generated';
  import { centreOf, spotOf } from '../protocol/geometry';

  import { useDesk } from '../table/desk.svelte';
  import type { Aiming } from './aiming.svelte';
  import Reticle from './Reticle.svelte';
  import { figureOf } from './riding';

  let { aiming, forecast }: { aiming: Aiming; forecast?: Forecast } = $props();

  const { store } = useDesk();
  const { place, prospect, pointedAt, chosen } = $derived(aiming);
  const span = $derived(aiming.offer.span ?? 1);
  const { ground, border } = $derived(pathsOf(forecast?.squares ?? []));
  const caught = $derived(prospect?.point ? (forecast?.prospects ?? []) : []);
  const marked = $derived(new Set([...chosen, pointedAt, ...caught.map(({ target }) => target)]));
  const tip = $derived.by(() => {
    if (prospect?.point) return spotOf(prospect.point);
    if (prospect?.square) return centreOf({ at: prospect.square, span });
    return pointedAt === undefined ? undefined : figureOf(store.view, pointedAt)?.at;
  });
</script>

{#if aiming.offer.aim === 'square-beside'}
  {#if place}<Beside {place} />{/if}
{:else}
  <g class={{ barred: forecast?.barred }}>
    {#if ground}
      <g transform="scale({drawnSquare})" role="img" aria-label="Area of {aiming.offer.label}">
        <path class="ground" d={ground} />
        <path class="backing" d={border} />
        <path d={border} />
      </g>
    {/if}
    {#each aiming.creatures as creature (creature)}
      {@const from = figureOf(store.view, creature)}
      {#if from && tip}<polyline points={through(from.at, tip)} />{/if}
    {/each}
    {#if prospect?.square && !ground}
      <rect
        style:transform={standingAt(prospect.square)}
        x="4"
        y="4"
        width={span * drawnSquare - 8}
        height={span * drawnSquare - 8}
        rx="12"
      />
    {:else if prospect?.point && tip}
      <circle class="centre" style:transform={standingAt(tip)} r="8" />
    {/if}
    {#each marked as target (target)}
      {@const figure = target === undefined ? undefined : figureOf(store.view, target)}
      {@const times = chosen.filter((each) => each === target).length}
      {#if figure}
        <g style:transform={standingAt(figure.at)}>
          <Reticle span={figure.width} />
          {#if times > 0}
            <text y={-figure.width * 50 - 26} font-size="34"
              >{aiming.offer.darts ? `×${times}` : '✓'}</text
            >
          {/if}
        </g>
      {/if}
    {/each}
  </g>
{/if}

<style>
  g {
    color: var(--accent);
  }
  .barred,
  .barred g {
    color: var(--danger);
  }
  path,
  rect,
  polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }
  .ground,
  rect {
    fill: currentColor;
    fill-opacity: 0.25;
  }
  .ground {
    fill: color-mix(in srgb, currentColor, #c0300c);
    fill-opacity: 0.38;
    stroke: none;
  }
  .backing {
    stroke: #0009;
    stroke-width: 5;
  }
  polyline {
    stroke-dasharray: 1 6;
  }
  .centre {
    fill: currentColor;
  }
</style>

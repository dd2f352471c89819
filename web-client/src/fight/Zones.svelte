<!-- @component Lasting spells and difficult terrain, on the squares that are in sight. -->
<script lang="ts">
  import { drawnSquare } from '../map/camera.svelte';
  import Caption from '../map/pieces/Caption.svelte';
  import { standingAt } from '../map/pieces/drawing';
  import { pathsOf } from '../map/squares';
  import type { Square } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';

  const { camera, store } = useDesk();
  const id = $props.id();
  /** The name stands above the zone, clear of whoever is in it. */
  const captionHeight = $derived(8 + (16 * drawnSquare) / camera.scale);
  const zones = $derived(store.playback.view.zones);

  /** The middle of its top row. */
  function headOf(squares: Square[]) {
    const y = Math.min(...squares.map((square) => square.y));
    const row = squares.filter((square) => square.y === y).map(({ x }) => x);
    return { x: (Math.min(...row) + Math.max(...row) + 1) / 2, y };
  }
</script>

<pattern {id} width="0.5" height="0.5" patternUnits="userSpaceOnUse">
  <path class="rubble" d="M.15 .32l.1-.15l.1 .15" />
</pattern>
{#each zones.filter(({ squares, ground }) => squares.length > 0 && !ground) as { name, squares, difficult }, index (index)}
  {@const { ground, border } = pathsOf(squares)}
  <g role="img" aria-label={name} transform="scale({drawnSquare})">
    <path class="ground" d={ground} />
    {#if difficult}<path d={ground} fill="url(#{id})" />{/if}
    <path class="border" d={border} />
  </g>
  <g style:transform={standingAt(headOf(squares))} aria-hidden="true">
    <Caption {name} elevation={0} below={-captionHeight} />
  </g>
{/each}
{#each zones.filter(({ squares, drop }) => squares.length > 0 && drop) as { squares, drop }, index (index)}
  <g style:transform={standingAt(headOf(squares))} aria-hidden="true">
    <Caption name="{drop} ft deep" elevation={0} below={24} />
  </g>
{/each}

<style>
  .ground {
    fill: var(--secret);
    fill-opacity: 0.14;
  }
  .border {
    stroke: var(--secret);
    stroke-opacity: 0.8;
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }
  .rubble {
    fill: none;
    stroke: #1b1426a0;
    stroke-width: 0.035;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>

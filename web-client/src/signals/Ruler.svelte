<script lang="ts">
  import { drawnSquare } from '../map/camera.svelte';
  import { standingAt, through } from '../map/pieces/drawing';
  import type { Spot } from '../protocol/geometry';
  import { useDesk } from '../table/desk.svelte';

  interface Props {
    points: Spot[];
    lengths: string[];
    /** Of somebody else's. */
    maker?: string;
    secret?: boolean;
  }
  let { points, lengths, maker, secret = false }: Props = $props();

  const { camera } = useDesk();
  const last = $derived(points.length - 1);
  const whose = $derived(maker === undefined ? 'Your' : `${maker}’s`);
</script>

<g
  class={{ secret, others: maker !== undefined }}
  role="img"
  aria-label="{whose} ruler, {lengths.at(-1) ?? 'begun'}"
>
  <polyline class="backing" points={through(...points)} />
  <polyline class="line" points={through(...points)} />
  {#each points as point, index (index)}
    <g style:transform="{standingAt(point)} scale({drawnSquare / camera.scale})">
      <circle r={index === last ? 6 : 4} />
      {#if index === last && index > 0}
        <text class="total" y="-30">{lengths[index - 1] ?? lengths.at(-1)}</text>
        {#if maker}<text y="-47">{maker}</text>{/if}
      {:else if index > 0}
        <text y="-15">{lengths[index - 1]}</text>
      {/if}
    </g>
  {/each}
</g>

<style>
  [role='img'] {
    color: var(--accent);
    font-size: 12px;
  }
  [role='img'].others {
    color: var(--earshot);
  }
  [role='img'].secret {
    color: var(--secret);
  }
  polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .backing {
    stroke: #0009;
    stroke-width: 6;
  }
  .secret .line {
    stroke-dasharray: 7 7;
  }
  circle {
    fill: currentColor;
    stroke: var(--surface);
    stroke-width: 2;
  }
  .total {
    font-size: 17px;
  }
</style>

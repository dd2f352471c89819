<!-- @component One drawing, in the map's own coordinates. What only its maker has is dashed. -->
<script lang="ts">
  import { drawnSquare } from '../map/camera.svelte';
  import { standingAt, through } from '../map/pieces/drawing';
  import { pathsOf, squaresIn } from '../map/squares';
  import type { DrawingInfo } from '../protocol/generated';
  import { clamp, feetPerSquare, midway, spotOf, type Spot } from '../protocol/geometry';
  import { useDesk } from '../table/desk.svelte';
  import { cornersOf, letterHeight, lineWidth, nameOfTracing, spotsOf } from './tracings';

  interface Props extends Omit<DrawingInfo, 'maker'> {
    selected?: boolean;
    /** It has its caption even where that would crowd the map. */
    named?: boolean;
  }
  let { drawing, squares, selected = false, named = false }: Props = $props();

  const { camera } = useDesk();
  const { tracing, color, weight, filled, shown } = $derived(drawing);
  /** In pixels a square. Below it, badges shrink and go without captions. */
  const roomyScale = 30;
  const badgeScale = $derived(clamp(camera.scale / roomyScale, 0.6, 1));
  const pixel = $derived(drawnSquare / camera.scale);
  const isStencil = $derived(tracing.type === 'stencil');
  const width = $derived(
    isStencil ? 1.5 * pixel : Math.max(lineWidth(weight) * drawnSquare, 1.5 * pixel),
  );
  const covered = $derived(pathsOf(squaresIn({ chunks: squares ?? {} }, 'x')));

  function ring(centre: Spot, feet: number): string {
    const r = feet / feetPerSquare;
    const [west, east] = [-r, r].map((by) => through({ ...centre, x: centre.x + by }));
    const arc = `A${through({ x: r, y: r })} 0 1 0 `;
    return `M${west}${arc}${east}${arc}${west}z`;
  }

  /** Rounds a hand's corners, by curving from the middle of each stretch to that of the next. */
  function flowing(spots: Spot[]): string {
    const curves = spots.map((spot, index) =>
      through(spot, midway(spot, spots[index + 1] ?? spot)),
    );
    return `M${through(...spots.slice(0, 1))}Q${curves.join(' ')}`;
  }

  const d = $derived.by(() => {
    switch (tracing.type) {
      case 'scribble':
        return flowing(spotsOf(tracing));
      case 'circle':
        return ring(spotOf(tracing.centre), tracing.radius);
      case 'rectangle':
      case 'polygon':
        return `M${through(...spotsOf(tracing))}z`;
      case 'stencil':
        return tracing.area.figure === 'sphere' || tracing.area.figure === 'cylinder'
          ? ring(spotOf(tracing.at), tracing.area.size)
          : `M${through(...cornersOf(tracing))}z`;
      default:
        return undefined;
    }
  });
</script>

<g class={{ secret: !shown, selected }} style:color>
  {#if covered.ground}
    <g transform="scale({drawnSquare})">
      <path class="covered" d={covered.ground} />
      <path class="border" d={covered.border} />
    </g>
  {/if}
  {#if d}
    <g
      stroke-dasharray={shown ? undefined : `${width + 3 * pixel} ${1.5 * width + 5 * pixel}`}
      opacity={covered.ground && !selected ? 0.55 : undefined}
    >
      <path class="backing" {d} stroke-width={width + (selected ? 7 : 2) * pixel} />
      <path class={{ filled: filled || (isStencil && !squares) }} {d} stroke-width={width} />
    </g>
  {/if}
  {#if tracing.type === 'label'}
    <text
      class="label"
      style:transform={standingAt(spotOf(tracing.at))}
      font-size={letterHeight(weight) * drawnSquare}>{tracing.text}</text
    >
  {:else if tracing.type === 'stencil' || tracing.type === 'pin'}
    <g style:transform="{standingAt(spotOf(tracing.at))} scale({pixel})">
      <g transform="scale({badgeScale})">
        {#if tracing.type === 'pin'}
          <path class="badge" d="M-9-10h18v12l-8 8h-10z" />
          <path class="ruling" d="M-5-5h10M-5-1h7M9 2h-8v8" />
        {:else}
          <circle class="badge" r="6" />
        {/if}
      </g>
      {#if named || selected || badgeScale === 1}<text y="21" font-size="11"
          >{nameOfTracing(tracing)}</text
        >{/if}
    </g>
  {/if}
</g>

<style>
  path {
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .backing {
    stroke: #0007;
  }
  .selected .backing {
    stroke: #fff8;
  }
  .filled,
  .covered {
    fill: currentColor;
    fill-opacity: 0.26;
  }
  .covered {
    stroke: none;
  }
  .border {
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }
  .secret .covered {
    fill-opacity: 0.14;
  }
  .secret .border {
    stroke-dasharray: 4 6;
  }
  .badge {
    fill: currentColor;
    stroke: var(--surface);
    stroke-width: 2;
  }
  .ruling {
    stroke: var(--surface);
    stroke-width: 1.3;
  }
  .selected .badge {
    stroke: white;
  }
  g text.label {
    fill: currentColor;
    stroke-width: 0.16em;
  }
  .secret text.label {
    font-style: italic;
    font-weight: 500;
    text-decoration: underline dashed;
    opacity: 0.85;
  }
  .selected text.label {
    filter: drop-shadow(0 0 0.12em white);
  }
</style>

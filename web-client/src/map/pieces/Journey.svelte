<!-- @component On an overview map: the party's banner, and the course that the DM is plotting. -->
<script lang="ts">
  import { prefersReducedMotion, Tween } from 'svelte/motion';
  import type { Handle } from '../../protocol/generated';
  import { centreOf, spotOf, type Spot } from '../../protocol/geometry';
  import { useDesk } from '../../table/desk.svelte';
  import { placedTokens } from '../../tools/things';
  import { drawnSquare } from '../camera.svelte';
  import { bannerReach } from './banner';
  import Caption from './Caption.svelte';
  import { standingAt, through } from './drawing';
  import Pennant from './Pennant.svelte';
  import Piece from './Piece.svelte';

  let { scene }: { scene: Handle } = $props();

  const { board, camera, store } = useDesk();
  const marchMs = 600;

  const { banner, sketch } = $derived(board);
  const { heading, legEnd } = $derived(board.course);
  const pixel = $derived(drawnSquare / camera.scale);

  /** Without a banner, the party sets out from the midst of its tokens. */
  const start = $derived.by((): Spot | undefined => {
    const spots = placedTokens(store.view)
      .filter(({ token }) => token.side === 'party')
      .map(({ place }) => centreOf(place));
    const mean = (axis: 'x' | 'y') =>
      spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length;
    return banner ?? (spots.length > 0 ? { x: mean('x'), y: mean('y') } : undefined);
  });
  const plotted = $derived(
    store.isDm && heading?.scene === scene ? spotOf(heading.toward) : undefined,
  );
  const goal = $derived(sketch?.kind === 'heading' ? sketch.at : plotted);
  const marching = Tween.of(() => start ?? camera.centre, {
    duration: () => (prefersReducedMotion.current ? 0 : marchMs),
  });
</script>

{#if goal}
  <g role="img" aria-label="Heading">
    {#if start}
      <polyline class="backing" points={through(start, goal)} />
      <polyline class="ahead" points={through(start, goal)} />
    {/if}
    <g style:transform="{standingAt(goal)} scale({pixel})">
      <path class="backing" d="M-7 -7l14 14m0 -14l-14 14" />
      <path d="M-7 -7l14 14m0 -14l-14 14" />
    </g>
  </g>
  {#if start && legEnd && goal === plotted}
    <g role="img" aria-label="Planned leg">
      <polyline points={through(start, spotOf(legEnd))} />
      <circle style:transform={standingAt(spotOf(legEnd))} r={6 * pixel} />
    </g>
  {/if}
{/if}
{#if banner}
  {@const thing = { kind: 'banner', handle: scene } as const}
  <Piece
    {thing}
    at={marching.current}
    label="The party"
    onpress={() => board.showMenu?.(banner, thing)}
  >
    <Pennant />
    {#snippet notes()}
      <Caption
        name="The party"
        elevation={0}
        below={bannerReach * camera.badgeRadius * drawnSquare}
      />
    {/snippet}
  </Piece>
{/if}

<style>
  polyline,
  path,
  circle {
    fill: none;
    stroke: var(--accent);
    stroke-width: 3.5;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }
  .backing {
    stroke: #000a;
    stroke-width: 7;
  }
  .ahead {
    stroke-dasharray: 1 8;
  }
  circle {
    fill: var(--surface);
  }
</style>

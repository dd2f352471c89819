<!-- @component A drag's route. The DM's shows, square by square, who would notice the walker. -->
<script lang="ts">
  import Glyph from '../../icons/Glyph.svelte';
  import type { Route } from '../../protocol/generated';
  import { centreOf } from '../../protocol/geometry';
  import { useDesk } from '../../table/desk.svelte';
  import type { Move } from '../../tools/sketch';
  import { drawnSquare } from '../camera.svelte';
  import { standingAt, through } from './drawing';
  import { stretchesOf } from './motions';
  import { exposures } from './noticing';
  import Stretch from './Stretch.svelte';

  let { move, route }: { move: Move; route: Route } = $props();

  const { camera, store } = useDesk();
  const token = $derived(store.view.tokens[move.creature]);
  const span = $derived(token?.place?.span ?? 1);
  const spots = $derived([move.from, ...route.squares].map((at) => centreOf({ at, span })));
  const steps = $derived(exposures(store.view, token?.noticed_by ?? {}, route.noticed_by ?? []));
  const fontSize = $derived((12 * drawnSquare) / camera.scale);

  /** Notes take turns below and above the route, so that neighbours keep clear of each other. */
  function sideOf(step: number): number {
    return steps.slice(step + 1).filter(({ news }) => news.length > 0).length % 2 === 0 ? 1 : -1;
  }
</script>

{#each stretchesOf(spots, route.motions) as stretch, index (index)}<Stretch {...stretch} />{/each}
{#each steps as { awareness }, index (index)}
  {#if (route.motions?.[index] ?? 'walk') === 'walk'}
    <polyline class={awareness} points={through(...spots.slice(index, index + 2))} />
  {/if}
{/each}
{#each steps as { awareness, news }, index (index)}
  <g class={awareness} style:transform={standingAt(spots[index + 1] ?? move.to)}>
    {#if awareness !== 'hidden' && index < steps.length - 1}
      <circle r="24" />
      <Glyph name={awareness === 'seen' ? 'semi-closed-eye' : 'sound-waves'} size={36} />
    {/if}
    {#each news as words, line (line)}
      {@const away = span * 40 + fontSize * (0.6 + 1.25 * line)}
      <text y={sideOf(index) * away} font-size={fontSize}>{words}</text>
    {/each}
  </g>
{/each}

<style>
  polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .hidden {
    color: var(--secret);
  }
  .located {
    color: var(--accent);
  }
  .seen {
    color: var(--danger);
  }
  circle {
    fill: var(--surface);
    stroke: currentColor;
    stroke-width: 3;
  }
</style>

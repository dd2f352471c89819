<!-- @component A drag's route. The DM's shows, square by square, who would notice the walker. -->
<script lang="ts">
  import Glyph from '../../icons/Glyph.svelte';
  import type { Route } from '../../protocol/generated';
  import { centreOf } from '../../protocol/geometry';
  import { useDesk } from '../../table/desk.svelte';
  import type { Move } from '../../tools/board.svelte';
  import { drawnSquare } from '../camera.svelte';
  import { standingAt, through } from './drawing';
  import { exposures } from './noticing';

  let { move, route }: { move: Move; route: Route } = $props();

  const { camera, store } = useDesk();
  const token = $derived(store.view.tokens[move.creature]);
  const span = $derived(token?.place?.span ?? 1);
  const spots = $derived([move.from, ...route.squares].map((at) => centreOf({ at, span })));
  const steps = $derived(exposures(store.view, token?.noticed_by ?? {}, route.noticed_by ?? []));
  const fontSize = $derived((12 * drawnSquare) / camera.scale);

  /** The news of each step, and how many lines of it lie over the steps just before. */
  const notes = $derived.by(() => {
    let lines = 0;
    return steps.map(({ news }) => {
      const below = news.length > 0 ? lines : 0;
      lines = below + news.length;
      return { news, below };
    });
  });
</script>

<polyline class="edge" points={through(...spots)} />
{#if steps.length === 0}<polyline points={through(...spots)} />{/if}
{#each steps as { awareness }, index (index)}
  <polyline class={awareness} points={through(...spots.slice(index, index + 2))} />
{/each}
{#each steps as { awareness }, index (index)}
  <g class={awareness} style:transform={standingAt(spots[index + 1] ?? move.to)}>
    {#if awareness !== 'hidden' && index < steps.length - 1}
      <circle r="20" />
      <Glyph name={awareness === 'seen' ? 'semi-closed-eye' : 'sound-waves'} size={28} />
    {/if}
    {#each notes[index]?.news ?? [] as words, line (line)}
      {@const lines = (notes[index]?.below ?? 0) + line}
      <text y={span * 50 + fontSize * (0.6 + 1.25 * lines)} font-size={fontSize}>{words}</text>
    {/each}
  </g>
{/each}

<style>
  polyline {
    color: var(--accent);
    fill: none;
    stroke: currentColor;
    stroke-width: 7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .edge {
    stroke: #0009;
    stroke-width: 13;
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

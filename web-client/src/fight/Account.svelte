<!-- @component One action in the log: each thing that came of it, with its dice and reasons. -->
<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import Faces from '../log/Faces.svelte';
  import type { Fact } from '../protocol/generated';
  import { covers } from '../protocol/geometry';
  import { useDesk } from '../table/desk.svelte';
  import { placedTokens } from '../tools/things';
  import { digestOf } from './digest';

  let { facts, struck }: { facts: Fact[]; struck: boolean } = $props();

  const desk = useDesk();
  const { store } = desk;
  const mostUnfolded = 8;
  let unfolded = $state(false);
  const folded = $derived(facts.length > mostUnfolded && !unfolded);
  const told = $derived(folded ? digestOf(facts) : facts.map((fact) => ({ fact, times: 1 })));

  /** Those whom a spell caught and did nothing to, since that is left to the DM. */
  const caught = $derived(
    facts.flatMap(({ at, hit_points }) => (at && hit_points === undefined ? [at] : [])),
  );

  function affect() {
    const creatures = placedTokens(store.view)
      .filter(({ place }) => caught.some((at) => covers(place, at)))
      .map(({ handle }) => handle);
    desk.dialog = { name: 'affect', creatures };
  }
</script>

<ol>
  {#each told as { fact, times }, index (index)}
    {@const { text, roll, reasons = [], hit_points = 0 } = fact}
    <li class={{ harm: hit_points < 0, healing: hit_points > 0 }}>
      <span>{text}</span>
      {#if times > 1}<b>×{times}</b>{/if}
      {#if roll}
        <span class="roll">
          {#if roll.comment && !text.toLowerCase().includes(roll.comment.toLowerCase())}<span
              class="hint">{roll.comment}</span
            >{/if}
          <b title="Total">{roll.total}</b>
          {#each roll.terms as term, index (index)}<Faces {term} small />{/each}
          <span class="hint">{roll.formula}</span>
        </span>
      {/if}
      {#if reasons.length > 0}<span class="hint">{reasons.join(' · ')}</span>{/if}
    </li>
  {/each}
</ol>
<div class="chips">
  {#if folded}<button onclick={() => (unfolded = true)}>Show it all</button>{/if}
  {#if store.isDm && caught.length > 0 && !struck}
    <button onclick={affect}><Icon name="heart-pulse" />Apply its effect</button>
  {/if}
</div>

<style>
  ol {
    display: grid;
    gap: 2px;
    font-size: var(--text-small);
  }
  .harm {
    color: var(--danger);
  }
  .healing {
    color: var(--good);
  }
  .roll {
    display: inline-flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 2px;
  }
  b {
    margin-right: 2px;
    color: var(--accent);
  }
  .roll .hint {
    margin: 0 var(--space-1) 0 2px;
  }
  :global(del) li,
  :global(del) b {
    color: inherit;
  }
  button {
    margin-top: var(--space-1);
  }
</style>

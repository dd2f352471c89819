<!-- @component One action in the log: each thing that came of it, with its dice and reasons. -->
<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import Faces from '../panels/Faces.svelte';
  import type { Fact } from '../protocol/generated';
  import { covers } from '../protocol/geometry';
  import { useDesk } from '../table/desk.svelte';
  import { placedTokens } from '../tools/things';

  let { facts, struck }: { facts: Fact[]; struck: boolean } = $props();

  const desk = useDesk();
  const { store } = desk;
  const mostUnfolded = 8;
  const shownFolded = 5;
  let unfolded = $state(false);
  const folded = $derived(facts.length > mostUnfolded && !unfolded);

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
  {#each folded ? facts.slice(0, shownFolded) : facts as { text, roll, reasons = [] }, index (index)}
    <li>
      <p>{text}</p>
      {#if roll}
        <p class="roll">
          <b title="Total">{roll.total}</b>
          {#each roll.terms as term, index (index)}<Faces {term} small />{/each}
          <span class="hint">{roll.formula}</span>
        </p>
      {/if}
      {#if reasons.length > 0}<p class="hint reasons">{reasons.join(' · ')}</p>{/if}
    </li>
  {/each}
</ol>
<div class="chips">
  {#if folded}
    <button onclick={() => (unfolded = true)}>Show {facts.length - shownFolded} more</button>
  {/if}
  {#if store.isDm && caught.length > 0 && !struck}
    <button onclick={affect}><Icon name="heart-pulse" />Apply its effect</button>
  {/if}
</div>

<style>
  ol {
    display: grid;
    gap: var(--space-1);
    font-size: var(--text-small);
  }
  .roll {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px;
  }
  b {
    margin-right: var(--space-1);
    color: var(--accent);
    font-size: var(--text-body);
  }
  .roll .hint {
    margin-left: var(--space-1);
  }
  .reasons::first-letter {
    text-transform: uppercase;
  }
  button {
    margin-top: var(--space-1);
  }
</style>

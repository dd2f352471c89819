<script lang="ts">
  import type { Ability, Statistics } from '../../protocol/generated';
  import { spelledOut } from '../../protocol/words';
  import { setEntry, type Change } from '../changes';
  import { abbreviated, abilities, modifierOf, scoreOf, signed } from '../words';
  import Numeral from './Numeral.svelte';

  interface Props {
    statistics: Statistics;
    onedit?: (change: Change) => unknown;
    onroll?: (ability: Ability) => unknown;
  }
  let { statistics, onedit, onroll }: Props = $props();
</script>

{#snippet face(ability: Ability)}
  <span class="overline">{abbreviated(ability)}</span>
  <span class="modifier">{signed(modifierOf(statistics, ability))}</span>
{/snippet}

<ul aria-label="Abilities">
  {#each abilities as ability (ability)}
    {@const label = spelledOut(ability)}
    <li>
      {#if onroll}
        <button
          class="quiet face"
          title="Roll {label}"
          aria-label="{abbreviated(ability)} {signed(
            modifierOf(statistics, ability),
          )}: roll {label}"
          onclick={() => onroll(ability)}>{@render face(ability)}</button
        >
      {:else}
        <div class="face">{@render face(ability)}</div>
      {/if}
      {#if onedit}
        <Numeral
          {label}
          value={scoreOf(statistics, ability)}
          onedit={(score) => onedit(setEntry('abilities', ability, score))}
        />
      {:else}
        {scoreOf(statistics, ability)}
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    gap: var(--space-1);
  }
  li {
    flex: 1;
    padding-bottom: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius) var(--radius) 1.5rem 1.5rem;
    background: var(--sunken);
    color: var(--muted);
    font-size: var(--text-small);
    text-align: center;
  }
  .face {
    display: grid;
    gap: 0;
    width: 100%;
    padding: 0.375rem 0 0;
  }
  .modifier {
    color: var(--text);
    font-size: var(--text-large);
    font-weight: 600;
  }
  button:hover .modifier {
    color: var(--accent);
  }
</style>

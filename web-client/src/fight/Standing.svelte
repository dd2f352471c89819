<!-- @component What a creature has left: its hit points, and in a fight the rest of its turn. -->
<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import type { Cost, FullSheet, Token } from '../protocol/generated';
  import { costs } from '../sheet/words';
  import Pip from './Pip.svelte';

  let { token, full }: { token: Token; full?: FullSheet } = $props();

  const deathSaves = 3;
  const { gauge } = $derived(token);
  const budget = $derived(token.sheet?.budget);
  const concentration = $derived(token.sheet?.concentration);
  const pips = $derived.by((): [Cost, number][] => {
    if (!budget) return [];
    const { actions, attacks, bonus_action, reaction, legendary_actions } = budget;
    const all: [Cost, number][] = [
      attacks > 0 ? ['attack', attacks] : ['action', actions],
      ['bonus-action', Number(bonus_action)],
      ['reaction', Number(reaction)],
    ];
    return full?.statistics.legendary_actions ? [...all, ['legendary', legendary_actions]] : all;
  });
</script>

<div class="row standing">
  {#if full?.life === 'dying'}
    {@const { successes, failures } = full.vitals}
    {@const words = `Death saves: ${successes} passed, ${failures} failed`}
    <span class="fact" role="img" aria-label={words} title={words}>
      Dying
      {#each { length: deathSaves }, index (index)}
        <span class={['save', { passed: index < successes }]}><Icon name="heart" /></span>
      {/each}
      {#each { length: deathSaves }, index (index)}
        <span class={['save', { failed: index < failures }]}><Icon name="skull" /></span>
      {/each}
    </span>
  {:else if gauge}
    <span class="fact {token.health}" title="Hit points">
      <Icon name="heart" />
      <span>
        <b>{gauge.hit_points}</b>/{gauge.max_hit_points}
        {#if gauge.temporary_hit_points > 0}+{gauge.temporary_hit_points}{/if}
        {#if full?.life === 'stable'}stable{/if}
      </span>
    </span>
    <span class="fact wide" title="Armour class">
      <Icon name="shield" /><b>{gauge.armour_class}</b>
    </span>
  {/if}
  {#if concentration}
    <span class="fact spell" title="Concentrating on {concentration}">
      <Icon name="sparkles" /><span class="clipped wide">{concentration}</span>
    </span>
  {/if}
  {#if budget}
    <span class="fact" title="Movement left"
      ><Icon name="footprints" /><b>{budget.movement} ft</b></span
    >
    <span class="fact pips">
      {#each pips as [cost, left] (cost)}
        {@const words = `${cost === 'attack' ? 'Attacks' : costs[cost]}: ${left} left`}
        <span class="fact" role="img" aria-label={words} title={words}>
          <Pip {cost} spent={left === 0} />{#if left > 1}<b>{left}</b>{/if}
        </span>
      {/each}
    </span>
  {/if}
</div>

<style>
  .standing {
    gap: var(--space-3);
    color: var(--muted);
    font-size: var(--text-small);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  /* Only a spell's name can give way. */
  .standing:not(:has(.spell)) {
    flex: none;
  }
  .fact {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-1);
  }
  .spell {
    flex: 0 1 auto;
    color: var(--secret);
  }
  .pips {
    font-size: var(--text-body);
  }
  b {
    color: var(--text);
    font-weight: 600;
  }
  .bloodied b {
    color: var(--accent);
  }
  .failing b,
  .down b {
    color: var(--danger);
  }
  .save {
    font-size: var(--text-tiny);
    opacity: 0.3;
  }
  .passed {
    color: var(--good);
    opacity: 1;
  }
  .failed {
    color: var(--danger);
    opacity: 1;
  }
  @container (width < 26rem) {
    .standing {
      gap: var(--space-2);
    }
    .wide {
      display: none;
    }
  }
</style>

<!-- @component Picks some of a purse's coins, at first all, for its children to move. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { coinsIn, type Coins } from '../../party/goods';
  import HowMany from './HowMany.svelte';

  let { coins, children }: { coins: Coins; children: Snippet<[Coins]> } = $props();

  const some = $state<Partial<Coins>>({});
  const picked = $derived(
    Object.fromEntries(
      coinsIn(coins).map(([coin, all]) => [coin, Math.min(some[coin] ?? all, all)]),
    ),
  );
</script>

<div class="row purse">
  {#each coinsIn(coins) as [coin, all] (coin)}
    <span>
      <HowMany name={coin} {all} least={0} bind:some={some[coin]} />
      <span class="hint">{coin}</span>
    </span>
  {/each}
</div>
<!-- A move that names no coins would be one of everything. -->
{#if coinsIn(picked).length > 0}{@render children(Object.fromEntries(coinsIn(picked)))}{/if}

<style>
  .purse {
    flex-wrap: wrap;
    row-gap: 0;
  }
</style>

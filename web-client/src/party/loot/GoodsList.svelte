<!-- @component What a container or the stash holds, with the ways to take it. -->
<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import type { Goods, Handle, Item, Keeper } from '../../protocol/generated';
  import HowMany from '../../sheet/items/HowMany.svelte';
  import SomeCoins from '../../sheet/items/SomeCoins.svelte';
  import Fold from '../../sheet/parts/Fold.svelte';
  import Prose from '../../sheet/parts/Prose.svelte';
  import { itemSummary } from '../../sheet/summaries';
  import { useDesk } from '../../table/desk.svelte';
  import IconButton from '../../widgets/IconButton.svelte';
  import Lazy from '../../widgets/Lazy.svelte';
  import SmallButton from '../../widgets/SmallButton.svelte';
  import { coinsText, creatureKeeper, itemsIn, nowhere, stash, type Share } from '../goods';
  import { replaceItem } from './restocking';

  interface Props {
    keeper: Keeper;
    goods: Goods;
    taker?: Handle;
    /** The DM is still stocking it, so nothing is offered to take. */
    closed?: boolean;
  }
  let { keeper, goods, taker, closed = false }: Props = $props();

  const { session, store } = useDesk();
  const isStash = $derived(keeper.kind === 'stash');
  const items = $derived(itemsIn(goods));
  const purse = $derived(coinsText(goods.coins));
  /** By name, where fewer than all are meant. */
  const counts = new SvelteMap<string, number | undefined>();
  let editing = $state.raw<Item>();

  function shareOf({ name, count }: Item): Share {
    return { item: name, count: Math.min(counts.get(name) ?? count, count) };
  }

  async function move(share: Share, to: Keeper) {
    const done = await session.send({ type: 'move-goods', from: keeper, to, ...share });
    if (done && share.item) counts.delete(share.item);
  }
</script>

{#snippet taking(share: Share, name: string)}
  {#if taker !== undefined && !closed}
    <SmallButton label="Take {name}" onclick={() => move(share, creatureKeeper(taker))}
      >Take</SmallButton
    >
  {/if}
  {#if !isStash && !closed}
    <IconButton icon="archive" label="To the stash: {name}" onclick={() => move(share, stash)} />
  {/if}
{/snippet}

{#snippet discarding(share: Share, name: string)}
  {#if isStash || store.isDm}
    <SmallButton icon="trash" label="Throw away {name}" onclick={() => move(share, nowhere)}>
      Throw away
    </SmallButton>
  {/if}
{/snippet}

<ul>
  {#if purse}
    <Fold name={purse}>
      {#snippet aside()}
        {#if !closed}
          <SmallButton
            icon="coins"
            onclick={() => session.send({ type: 'split-coins', from: keeper })}
          >
            Split the coins
          </SmallButton>
        {/if}
      {/snippet}
      <SomeCoins coins={goods.coins ?? {}}>
        {#snippet children(coins)}
          <div class="row">
            {@render taking({ coins }, 'the coins')}{@render discarding({ coins }, 'the coins')}
          </div>
        {/snippet}
      </SomeCoins>
    </Fold>
  {/if}
  {#each items as item, index (`${index} ${item.name}`)}
    {@const { name, count, text } = item}
    {#snippet details()}
      {#if text}<Prose {name} {text} />{/if}
      <div class="chips">
        <!-- Goods go by name, which reaches only the first of two wands. -->
        {#if store.isDm && items.find((other) => other.name === name) === item}
          <SmallButton icon="pencil" label="Edit {name}" onclick={() => (editing = item)}
            >Edit</SmallButton
          >
        {/if}
        {@render discarding(shareOf(item), name)}
      </div>
    {/snippet}
    <Fold
      {name}
      summary={itemSummary(item)}
      children={text || isStash || store.isDm ? details : undefined}
    >
      {#snippet aside()}
        {#if count > 1}
          <HowMany
            {name}
            all={count}
            bind:some={() => counts.get(name), (some) => counts.set(name, some)}
          />
        {/if}
        {@render taking(shareOf(item), name)}
      {/snippet}
    </Fold>
  {/each}
</ul>

{#if editing}
  {@const item = editing}
  <Lazy
    load={() => import('../../sheet/items/ItemDialog.svelte')}
    props={{
      item,
      save: (edited: Item) => replaceItem(session, keeper, item, edited),
      onclose: () => (editing = undefined),
    }}
  />
{/if}

<!-- @component Adds to a container or the stash: anything by name, and for the DM gear and coins. -->
<script lang="ts">
  import type { Goods, Item, Keeper } from '../../protocol/generated';
  import ItemFinder from '../../sheet/dialogs/ItemFinder.svelte';
  import { blankItem } from '../../sheet/items/drafting';
  import { useDesk } from '../../table/desk.svelte';
  import IconButton from '../../widgets/IconButton.svelte';
  import Lazy from '../../widgets/Lazy.svelte';
  import { goodsFrom, itemsIn } from '../goods';
  import { stockItem } from './restocking';

  let { keeper, name, goods }: { keeper: Keeper; name: string; goods: Goods } = $props();

  const { session, store } = useDesk();
  let typed = $state('');
  let dialog = $state<'finder' | 'editor'>();
  const onclose = () => (dialog = undefined);
  const add = (item: Item) => stockItem(session, keeper, item);

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const sent = typed;
    if (!sent.trim()) return;
    typed = '';
    const done = await session.send({ type: 'add-goods', to: keeper, goods: goodsFrom(sent) });
    if (!done) typed ||= sent;
  }
</script>

<form class="row" {onsubmit}>
  <input
    aria-label="Something for {name}"
    placeholder={store.isDm ? '25 gp, or Torch x3' : 'A brass key, or Torch x3'}
    autocomplete="off"
    bind:value={typed}
  />
  <button aria-label="Add to {name}">Add</button>
  {#if store.isDm}
    <IconButton icon="search" label="Find gear for {name}" onclick={() => (dialog = 'finder')} />
    <IconButton icon="hammer" label="Make an item for {name}" onclick={() => (dialog = 'editor')} />
  {/if}
</form>

{#if dialog === 'finder'}
  <ItemFinder held={itemsIn(goods)} {add} {onclose} />
{:else if dialog === 'editor'}
  <Lazy
    load={() => import('../../sheet/items/ItemDialog.svelte')}
    props={{ item: blankItem, save: add, onclose }}
  />
{/if}

<style>
  form {
    gap: var(--space-1);
  }
</style>

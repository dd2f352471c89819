<script lang="ts">
  import { coinsText } from '../../party/goods';
  import type { Item } from '../../protocol/generated';
  import Lazy from '../../widgets/Lazy.svelte';
  import Section from '../../widgets/Section.svelte';
  import SmallButton from '../../widgets/SmallButton.svelte';
  import { addItem, setEntry, withNamed } from '../changes';
  import ItemFinder from '../dialogs/ItemFinder.svelte';
  import type { Subject } from '../editor';
  import { blankItem } from '../items/drafting';
  import GearRow from '../items/GearRow.svelte';
  import Handing from '../items/Handing.svelte';
  import SomeCoins from '../items/SomeCoins.svelte';
  import Fold from '../parts/Fold.svelte';
  import Numeral from '../parts/Numeral.svelte';
  import Tile from '../parts/Tile.svelte';
  import { coins } from '../words';

  let { subject }: { subject: Subject } = $props();

  const { statistics, editor, play } = $derived(subject);
  const inventory = $derived(statistics.inventory ?? []);
  const purse = $derived(coinsText(statistics.coins));
  let finding = $state(false);
  let editing = $state.raw<{ item: Item; index?: number }>();

  function save(item: Item) {
    if (editing?.index === undefined) {
      return inventory.some(({ name }) => name === item.name)
        ? Promise.resolve(`It has an item called ${item.name} already.`)
        : editor.attempt(addItem(item));
    }
    const place: [number, string] = [editing.index, editing.item.name];
    return editor.attempt((now) => ({
      inventory: withNamed(now.inventory, place, ({ count }) => ({ ...item, count })),
    }));
  }
</script>

<div class="tiles">
  {#each Object.entries(coins) as [coin, label] (coin)}
    <Tile caption={label}>
      <span class="coins">
        <Numeral
          {label}
          value={statistics.coins?.[coin] ?? 0}
          onedit={(count) => editor.edit(setEntry('coins', coin, count || undefined))}
        />
      </span>
    </Tile>
  {/each}
</div>
<Section title="Inventory">
  {#snippet aside()}
    <SmallButton icon="hammer" label="Make an item" onclick={() => (editing = { item: blankItem })}>
      Make
    </SmallButton>
    <SmallButton icon="plus" label="Add gear" onclick={() => (finding = true)}>Add</SmallButton>
  {/snippet}
  {#if inventory.length === 0}
    <p class="hint">
      Nothing yet. Add a weapon for its attack, armour for its AC, or anything else.
    </p>
  {/if}
  <ul>
    {#each inventory as item, index (`${index} ${item.name}`)}
      <GearRow {subject} {item} {index} onedit={() => (editing = { item, index })} />
    {/each}
    {#if play && purse}
      <Fold name="Coins" summary={purse}>
        <SomeCoins coins={statistics.coins ?? {}}>
          {#snippet children(coins)}
            <Handing creature={play.creature} name="the coins" share={{ coins }} />
          {/snippet}
        </SomeCoins>
      </Fold>
    {/if}
  </ul>
</Section>

{#if finding}
  <ItemFinder
    held={inventory}
    add={(item) => editor.propose(addItem(item))}
    onclose={() => (finding = false)}
  />
{/if}
{#if editing}
  <Lazy
    load={() => import('../items/ItemDialog.svelte')}
    props={{ item: editing.item, save, onclose: () => (editing = undefined) }}
  />
{/if}

<style>
  .coins {
    font-size: var(--text-body);
  }
</style>

<script lang="ts">
  import type { Item } from '../../protocol/generated';
  import { addItem } from '../changes';
  import type { Subject } from '../editor';
  import Fold from '../parts/Fold.svelte';
  import SmallButton from '../parts/SmallButton.svelte';
  import WithCompendium from '../parts/WithCompendium.svelte';
  import { search } from '../search';
  import { itemSummary } from '../summaries';
  import Finder from './Finder.svelte';

  let { subject, onclose }: { subject: Subject; onclose: () => void } = $props();

  let query = $state('');
  let refusal = $state<string>();
  const typed = $derived(query.trim());

  const sortOf = ({ weapon, armour }: Item) => (weapon ? 'weapon' : armour ? 'armour armor' : '');

  /** What counts in a fight comes first. */
  function inOrder(items: Item[]): Item[] {
    const rank = ({ weapon, armour, power }: Item) =>
      [weapon, armour, power, true].findIndex(Boolean);
    return items.toSorted((a, b) => rank(a) - rank(b));
  }

  async function add(item: Item) {
    refusal = await subject.editor.propose(addItem(item));
  }
</script>

{#snippet row(item: Item, summary: string)}
  {@const had = subject.statistics.inventory?.find(({ name }) => name === item.name)}
  <Fold name={item.name} {summary}>
    {#snippet aside()}
      {#if had}<span class="hint">has {had.count}</span>{/if}
      <SmallButton icon="plus" label="Add {item.name}" onclick={() => add(item)}>Add</SmallButton>
    {/snippet}
  </Fold>
{/snippet}

<Finder
  title="Add gear"
  label="Search the gear, or name something else"
  bind:query
  {refusal}
  {onclose}
>
  <WithCompendium>
    {#snippet children({ items })}
      {@const found = search(inOrder(items), query, sortOf)}
      <ul>
        {#each found as item (item.name)}{@render row(item, itemSummary(item))}{/each}
        {#if typed && found[0]?.name.toLowerCase() !== typed.toLowerCase()}
          {@render row({ name: typed, count: 1 }, 'Something of your own')}
        {/if}
      </ul>
    {/snippet}
  </WithCompendium>
</Finder>

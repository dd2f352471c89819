<script lang="ts">
  import type { Compendium, Item } from '../../protocol/generated';
  import { useDesk } from '../../table/desk.svelte';
  import SmallButton from '../../widgets/SmallButton.svelte';
  import Fold from '../parts/Fold.svelte';
  import WithCompendium from '../parts/WithCompendium.svelte';
  import { search } from '../search';
  import { componentOf, scrollOf } from '../spell-items';
  import { itemSummary } from '../summaries';
  import Finder from './Finder.svelte';

  interface Props {
    /** What is there already. */
    held: Item[];
    /** Resolves to why it was not added, if not. */
    add: (item: Item) => Promise<string | undefined>;
    onclose: () => void;
  }
  let { held, add, onclose }: Props = $props();

  const { session } = useDesk();
  const shelves = ['Gear', 'Scrolls', 'Components'] as const;
  let shelf = $state<(typeof shelves)[number]>('Gear');
  let query = $state('');
  let refusal = $state<string>();
  const typed = $derived(query.trim());

  function sortOf({ weapon, armour, attunement, charges, worn, flight }: Item): string {
    const magic = attunement ?? charges ?? worn ?? flight;
    return [weapon && 'weapon', armour && 'armour armor', magic && 'magic'].join(' ');
  }

  /** What counts in a fight comes first. */
  function inOrder(items: Item[]): Item[] {
    const rank = ({ weapon, armour, power, powers }: Item) =>
      [weapon, armour, power ?? powers, true].findIndex(Boolean);
    return [...items].sort((a, b) => rank(a) - rank(b));
  }

  /** The table's own come first, and stand in for any shipped ones of the same names. */
  function stock({ items, spells }: Compendium): Record<typeof shelf, Item[]> {
    const own = session.rules.current?.items ?? [];
    const shipped = items.filter(({ name }) => !own.some((each) => each.name === name));
    return {
      Gear: [...own, ...inOrder(shipped)],
      Scrolls: spells.map(scrollOf),
      Components: spells.flatMap((spell) => componentOf(spell) ?? []),
    };
  }
</script>

{#snippet row(item: Item, summary: string)}
  {@const had = held.find(({ name }) => name === item.name)}
  <Fold name={item.name} {summary}>
    {#snippet aside()}
      {#if had}<span class="hint">has {had.count}</span>{/if}
      <SmallButton
        icon="plus"
        label="Add {item.name}"
        onclick={async () => (refusal = await add(item))}>Add</SmallButton
      >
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
  {#if !typed}
    <div class="chips" role="group" aria-label="Kind">
      {#each shelves as name (name)}<button
          class="quiet"
          aria-pressed={shelf === name}
          onclick={() => (shelf = name)}>{name}</button
        >{/each}
    </div>
  {/if}
  <WithCompendium>
    {#snippet children(compendium)}
      {@const all = stock(compendium)}
      {@const found = typed ? search(Object.values(all).flat(), query, sortOf) : all[shelf]}
      <ul>
        {#each found as item (item)}{@render row(
            item,
            item.scroll || item.component ? (item.text ?? '') : itemSummary(item),
          )}{/each}
        {#if typed && found[0]?.name.toLowerCase() !== typed.toLowerCase()}
          {@render row({ name: typed, count: 1 }, 'Something of your own')}
        {/if}
      </ul>
    {/snippet}
  </WithCompendium>
</Finder>

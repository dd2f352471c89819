<!-- @component All of the palette below its box: the shelves, the list and the page. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { pickUp } from '../library/gestures';
  import { ownListings, shipped } from '../library/listings';
  import { compendium as fetchCompendium, reasonOf } from '../net/api';
  import type { Compendium, RandomTable } from '../protocol/generated';
  import RollResult from '../sheet/RollResult.svelte';
  import { useDesk } from '../table/desk.svelte';
  import { isWithin } from '../table/key-events';
  import Empty from '../widgets/Empty.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { entriesOf } from './entries';
  import List from './List.svelte';
  import Page from './Page.svelte';
  import type { Entry } from './palette.svelte';
  import ShelfChips from './ShelfChips.svelte';

  const desk = useDesk();
  const { board, palette, session, store } = desk;
  const { current } = $derived(palette);
  const { table, library, seats } = $derived(store.view);
  // Not of the whole view, or each step on the map would make the list anew.
  const own = $derived(ownListings({ library, seats }));
  const reference = $derived(session.reference.current);

  let compendium = $state.raw<Compendium>();
  let trouble = $state<string>();
  /** Whether a table's result takes effect on the selected creature. */
  let befalls = $state(false);
  let page = $state<HTMLElement>();

  fetchCompendium().then(
    (found) => (compendium = found),
    (failure) => (trouble = reasonOf(failure)),
  );

  $effect.pre(() => {
    const rules = session.rules.current;
    const open = { articles: reference?.articles, conditions: table.conditions, rules, compendium };
    const monsters = [...own, ...(compendium ? shipped(compendium) : [])];
    const secret = { tables: rules?.tables, monsters: monsters.filter(({ hero }) => !hero) };
    palette.entries = entriesOf(store.isDm ? { ...open, ...secret } : open);
  });

  /** A toast would be hidden behind the palette, so a refusal is shown in it. */
  async function roll({ id, rows }: RandomTable, secret: boolean) {
    const creature = befalls && rows.some(({ impact }) => impact) ? board.commanded[0] : undefined;
    trouble = await session.connection.attempt({ type: 'roll-table', table: id, secret, creature });
  }

  async function read(entry: Entry) {
    palette.read(entry);
    await tick();
    page?.focus();
  }

  function enter(entry: Entry, shifted: boolean) {
    if (entry.page.kind === 'table') {
      palette.read(entry);
      void roll(entry.page.table, !shifted);
    } else if (entry.page.kind === 'monster' && shifted) {
      palette.isOpen = false;
      pickUp(desk, entry.page.listing);
    } else void read(entry);
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.isComposing || !isWithin(event, '[aria-controls=lookup-list]')) return;
    const { key, shiftKey, repeat } = event;
    if (key === 'ArrowDown' || key === 'ArrowUp') palette.move(key === 'ArrowDown' ? 1 : -1);
    else if (key === 'PageDown' || key === 'PageUp') palette.turnShelf(key === 'PageDown' ? 1 : -1);
    else if (key === 'Enter' && current && !repeat) enter(current, shiftKey);
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<ShelfChips />
{#if trouble}<div class="trouble"><Notice>{trouble}</Notice></div>{/if}
<div class={['panes', { reading: palette.isReading }]}>
  {#if current}
    <div class="list"><List {read} {roll} /></div>
    <div class="page">
      {#key current.key}<Page entry={current} {roll} bind:befalls bind:scroller={page} />{/key}
      <RollResult />
    </div>
  {:else if !reference || !(compendium ?? trouble)}
    <progress aria-label="Fetching the rules"></progress>
  {:else}
    <Empty icon="search" title="Nothing by that name">
      {#if palette.matches.length > 0}
        <button onclick={() => (palette.shelf = undefined)}>Look on the other shelves</button>
      {:else}
        <p>Try fewer words, or the start of one.</p>
      {/if}
    </Empty>
  {/if}
</div>
<p class="row hint keys">
  <span><kbd>↑</kbd> <kbd>↓</kbd> choose</span>
  <span><kbd>PgUp</kbd> <kbd>PgDn</kbd> shelf</span>
  {#if current?.page.kind === 'table'}
    <span><kbd>Enter</kbd> roll in secret</span>
    <span><kbd>Shift Enter</kbd> in the open</span>
  {:else if current}
    <span><kbd>Enter</kbd> read</span>
    {#if current.page.kind === 'monster'}<span><kbd>Shift Enter</kbd> place</span>{/if}
  {/if}
  <span class="grow"></span>
  <span><kbd>Esc</kbd> close</span>
</p>

<style>
  .panes {
    display: flex;
    flex: 1;
    min-height: 0;
    border-top: 1px solid var(--line);
  }
  .list,
  .page {
    display: flex;
    flex: 1;
    flex-direction: column;
  }
  progress {
    width: 12rem;
    margin: auto;
  }
  .trouble {
    padding: 0 var(--space-4) var(--space-2);
  }
  .keys {
    gap: var(--space-4);
    padding: var(--space-2) var(--space-4);
    border-top: 1px solid var(--line);
  }
  @media (min-width: 721px) {
    .list {
      flex: 0 0 21rem;
      border-right: 1px solid var(--line);
      background: var(--sunken);
    }
  }
  @media (max-width: 720px) {
    .reading .list,
    .panes:not(.reading) .page {
      display: none;
    }
  }
  @media (max-width: 720px), (pointer: coarse) {
    .keys {
      display: none;
    }
  }
</style>

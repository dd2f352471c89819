<!-- @component The DM's list of all that can be placed. -->
<script lang="ts">
  import type { Compendium } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import Empty from '../widgets/Empty.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import SearchBox from '../widgets/SearchBox.svelte';
  import SmallButton from '../widgets/SmallButton.svelte';
  import { draggable, pickUp, pressPlace } from './gestures';
  import ImportNotes from './ImportNotes.svelte';
  import { matching, shipped } from './listings';
  import Placing from './Placing.svelte';
  import Row from './Row.svelte';
  import Rows from './Rows.svelte';
  import Shelves from './Shelves.svelte';

  let { compendium }: { compendium: Compendium } = $props();

  const desk = useDesk();
  const { library } = desk;
  const shelves = [
    [undefined, 'All'],
    ['monsters', 'Monsters'],
    ['characters', 'Characters'],
    ['own', 'Your own'],
    ['elsewhere', 'Other tables'],
  ] as const;

  const all = $derived([...library.own, ...shipped(compendium)]);
  const onShelf = $derived(
    all.filter(
      ({ source, hero }) =>
        !library.shelf || library.shelf === (hero ? 'characters' : source.shelf),
    ),
  );
  const found = $derived(matching(onShelf, library.query));

  function invent() {
    return library.add({ name: 'New creature', icon: 'person', size: 'medium', statistics: {} });
  }
</script>

<div class="stack tight head">
  <div class="row search">
    <SearchBox
      label="Search the library"
      placeholder="goblin, undead, cr 2…"
      bind:query={library.query}
      onenter={() => found[0] && pickUp(desk, found[0])}
    />
    <IconButton
      icon="file-up"
      label="Import creatures"
      onclick={() => (desk.dialog = { name: 'import-creatures' })}
    />
    <IconButton icon="square-pen" label="Invent a creature" onclick={invent} />
  </div>
  <div class="chips" role="group" aria-label="Shelves">
    {#each shelves as [shelf, label] (label)}
      <SmallButton pressed={library.shelf === shelf} onclick={() => (library.shelf = shelf)}
        >{label}</SmallButton
      >
    {/each}
  </div>
</div>

{#if library.shelf === 'elsewhere'}
  <div class="list"><Shelves /></div>
{:else}
  {#key `${library.shelf} ${library.query}`}
    <div class="list">
      <ImportNotes />
      <Rows listings={found}>
        {#snippet row(listing)}
          <Row {listing} onchoose={() => library.open(listing)} {...draggable(desk, listing)}>
            <IconButton
              icon="map-pin-plus"
              label="Place {listing.name}"
              onclick={(event) => pressPlace(desk, listing, event)}
            />
          </Row>
        {/snippet}
      </Rows>
      {#if onShelf.length === 0}
        <Empty icon="book-open" title="None of your own yet">
          <p>Open any monster and copy it, or import a file or a pasted stat block.</p>
        </Empty>
      {:else if found.length === 0}
        <Empty icon="search" title="No such creature">
          <p>
            Try fewer words{library.shelf ? ' or another shelf' : ''}, or import its stat block.
          </p>
        </Empty>
      {/if}
    </div>
  {/key}

  <div class="foot"><Placing /></div>
{/if}

<style>
  .head,
  .foot {
    padding: var(--space-2) var(--space-3);
  }
  div.stack.head {
    padding: var(--space-3) var(--space-3) var(--space-2);
  }
  .search {
    gap: var(--space-1);
  }
  .head .chips {
    gap: 2px;
  }
  .head .chips :global(button) {
    flex: auto;
    padding-inline: 0.375rem;
  }
  .list {
    flex: 1;
    padding: 0 var(--space-2);
    overflow-y: auto;
  }
  .foot {
    border-top: 1px solid var(--line);
  }
</style>

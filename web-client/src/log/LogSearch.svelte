<script lang="ts">
  import { untrack } from 'svelte';
  import { lastKey } from '../protocol/collections';
  import { useDesk } from '../table/desk.svelte';
  import Empty from '../widgets/Empty.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import SearchBox from '../widgets/SearchBox.svelte';
  import type { FetchPage } from './history.svelte';
  import Scroll from './Scroll.svelte';
  import { Search } from './search.svelte';

  let { fetchPage, onclose }: { fetchPage: FetchPage; onclose: () => void } = $props();

  const { store } = useDesk();
  const pauseMs = 250;
  let query = $state('');
  let search = $state.raw<Search>();
  const words = $derived(query.trim());

  $effect(() => {
    const last = untrack(() => lastKey(store.view.log));
    const next = words ? new Search(fetchPage, words, last + 1) : undefined;
    const timer = setTimeout(() => (search = next), pauseMs);
    return () => {
      clearTimeout(timer);
      next?.abandon();
    };
  });
</script>

<div
  class="row"
  role="presentation"
  onkeydown={({ key }) => key === 'Escape' && onclose()}
  {@attach (row) => row.querySelector('input')?.focus()}
>
  <IconButton icon="arrow-left" label="Back to the log" onclick={onclose} />
  <SearchBox label="Words to find" placeholder="Search the log" bind:query />
</div>

{#if search}
  {#key search}
    <Scroll source={search} label="Lines found">
      {#snippet empty()}
        <Empty icon="search" title="Not in the log"><p>Try fewer words, or others.</p></Empty>
      {/snippet}
    </Scroll>
  {/key}
{:else}
  <Empty icon="search" title="Search the whole campaign">
    <p>Type a name, a place, or words that somebody said.</p>
  </Empty>
{/if}

<style>
  .row {
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3) var(--space-2) var(--space-1);
    border-bottom: 1px solid var(--line);
  }
</style>

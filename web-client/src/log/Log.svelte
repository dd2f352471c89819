<script lang="ts">
  import { untrack } from 'svelte';
  import { logPage } from '../net/api';
  import { useDesk } from '../table/desk.svelte';
  import Empty from '../widgets/Empty.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import Composer from './Composer.svelte';
  import { History, type FetchPage } from './history.svelte';
  import LogSearch from './LogSearch.svelte';
  import Scroll from './Scroll.svelte';

  const { address, session, store } = useDesk();
  /** The server pages only a seat's own log, so a borrowed one ends with its view. */
  const fetchPage: FetchPage = async (before, search) =>
    store.viewingAs ? { lines: {} } : logPage(address, before, search);
  const history = new History(fetchPage);
  let following = $state(true);
  let searching = $state(false);

  const { log } = $derived(store.view);
  $effect.pre(() => {
    void session.era;
    [following, searching] = [true, false];
  });

  $effect.pre(() => {
    void log;
    untrack(() => history.see(log, !following));
  });

  function search() {
    searching = following = true;
  }
</script>

{#if searching}
  <LogSearch {fetchPage} onclose={() => (searching = false)} />
{:else}
  <Scroll source={history} label="Log" bind:following>
    {#snippet empty()}
      <Empty icon="dices" title="All is quiet">
        {#if !store.onlyWatches}
          <p>Talk to the table, or roll with <code>/r 2d6+3</code>.</p>
          <p class="hint">
            <code>/say</code>, <code>/whisper</code> and <code>/shout</code> reach those in earshot.
            <code>/w NAME</code>, <code>/gmroll</code> and <code>/blind</code> are private.
          </p>
        {/if}
      </Empty>
    {/snippet}
  </Scroll>
{/if}

{#if !store.onlyWatches}
  <!-- It is only hidden during a search, so that a half-typed message is kept. -->
  <div hidden={searching}>
    <Composer onsend={() => (following = true)}>
      <IconButton icon="search" label="Search the log" onclick={search} />
    </Composer>
  </div>
{/if}

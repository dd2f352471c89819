<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import ImportTable from '../keeping/ImportTable.svelte';
  import RecentlyDeleted from '../keeping/RecentlyDeleted.svelte';
  import { attic as fetchAttic } from '../keeping/routes';
  import SignOut from '../keeping/SignOut.svelte';
  import { home as fetchHome, reasonOf } from '../net/api';
  import type { Attic, Home, TableCard as Card } from '../protocol/generated';
  import Empty from '../widgets/Empty.svelte';
  import Notice from '../widgets/Notice.svelte';
  import DeadEnd from './DeadEnd.svelte';
  import NewTable from './NewTable.svelte';
  import Page from './Page.svelte';
  import TableCard from './TableCard.svelte';

  let home = $state.raw<Home>();
  let attic = $state.raw<Attic>();
  let failure = $state('');
  let creating = $state(false);

  /** The cards do not wait for the attic, for which the server tries each table. */
  async function load() {
    try {
      home = await fetchHome();
      attic = await fetchAttic();
      failure = '';
    } catch (error) {
      failure = reasonOf(error);
    }
  }
  void load();

  const troubleOf = ({ address }: Card) =>
    attic?.broken.find((broken) => broken.address.table === address.table)?.reason;
</script>

{#if home}
  {@const { host, tables, catalogue } = home}
  <Page>
    {#if host || tables.length > 0 || attic?.deleted.length}
      <div class="stack">
        <div class="row spread heading">
          <h1>Your tables</h1>
          {#if host}
            <div class="row">
              <ImportTable onimported={load} />
              <button class="primary" onclick={() => (creating = true)}>
                <Icon name="plus" />New table
              </button>
            </div>
          {/if}
        </div>
        {#if failure}<Notice>{failure}</Notice>{/if}
        <ul>
          {#each tables as card (`${card.address.table} ${card.address.seat}`)}
            <TableCard {card} {host} trouble={troubleOf(card)} onchanged={load} />
          {:else}
            {#if host}<li class="hint">No tables yet. Start one, and drop a map on it.</li>{/if}
          {/each}
        </ul>
        {#if attic?.deleted.length}
          <RecentlyDeleted tables={attic.deleted} onrecovered={load} />
        {/if}
        {#if host}<SignOut />{/if}
      </div>
    {:else if attic || failure}
      <Empty icon="link" title="You need a link" alone>
        <p>To play, open the invitation that your DM sent you.</p>
        <p>
          If this is your server, open the link that it printed when it first started, or make a new
          one with <code>earshot host-link</code>.
        </p>
      </Empty>
    {/if}
    {#if creating}<NewTable {catalogue} onclose={() => (creating = false)} />{/if}
  </Page>
{:else if failure}
  <DeadEnd title="Your tables did not load">
    <p>{failure}</p>
    <button onclick={load}>Try again</button>
  </DeadEnd>
{/if}

<style>
  .heading {
    flex-wrap: wrap;
    margin: var(--space-6) 0 var(--space-2);
  }
  h1 {
    font-size: clamp(var(--text-title), 5vw, var(--text-display));
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr));
    align-items: start;
    gap: var(--space-5);
  }
</style>

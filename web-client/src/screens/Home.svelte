<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import { home, reasonOf } from '../net/api';
  import Empty from '../widgets/Empty.svelte';
  import DeadEnd from './DeadEnd.svelte';
  import NewTable from './NewTable.svelte';
  import Page from './Page.svelte';
  import TableCard from './TableCard.svelte';

  let loaded = $state(home());
  let creating = $state(false);
</script>

{#await loaded then { host, tables, catalogue }}
  <Page>
    {#if host || tables.length > 0}
      <div class="stack">
        <div class="row spread heading">
          <h1>Your tables</h1>
          {#if host}
            <button class="primary" onclick={() => (creating = true)}>
              <Icon name="plus" />New table
            </button>
          {/if}
        </div>
        <ul>
          {#each tables as card (card)}
            <TableCard {card} {host} />
          {:else}
            <li class="hint">No tables yet. Start one, and drop a map on it.</li>
          {/each}
        </ul>
      </div>
    {:else}
      <Empty icon="link" title="You need a link">
        <p>To play, open the invitation that your DM sent you.</p>
        <p>
          If this is your server, open the link that it printed when it first started, or make a new
          one with <code>earshot host-link</code>.
        </p>
      </Empty>
    {/if}
    {#if creating}<NewTable {catalogue} onclose={() => (creating = false)} />{/if}
  </Page>
{:catch failure}
  <DeadEnd title="Your tables did not load">
    <p>{reasonOf(failure)}</p>
    <button onclick={() => (loaded = home())}>Try again</button>
  </DeadEnd>
{/await}

<style>
  .heading {
    margin: var(--space-6) 0 var(--space-2);
  }
  h1 {
    font-size: clamp(var(--text-title), 5vw, var(--text-display));
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr));
    gap: var(--space-5);
  }
</style>

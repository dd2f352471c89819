<script lang="ts">
  import { untrack } from 'svelte';
  import { Entry } from '../library/entry.svelte';
  import type { Source } from '../library/listings';
  import StatBlock from '../library/StatBlock.svelte';
  import { useDesk } from '../table/desk.svelte';

  let { source }: { source: Source } = $props();

  const { library, session } = useDesk();

  async function fetchBlock(from: Source) {
    if (from.shelf !== 'own') return { block: await library.blockOf(from), derived: undefined };
    const entry = new Entry(session, from.entry);
    await entry.fetch();
    return entry.found;
  }
</script>

{#await untrack(() => fetchBlock(source))}
  <progress aria-label="Fetching the stat block"></progress>
{:then found}
  {#if found?.block}
    <StatBlock block={found.block} derived={found.derived} />
  {:else}
    <p class="hint">Its stat block could not be fetched.</p>
  {/if}
{/await}

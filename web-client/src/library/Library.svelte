<script lang="ts">
  import WithCompendium from '../sheet/parts/WithCompendium.svelte';
  import { useDesk } from '../table/desk.svelte';
  import Bestiary from './Bestiary.svelte';
  import Characters from './Characters.svelte';
  import Opened from './Opened.svelte';

  const { library, store } = useDesk();
  /** An entry may be renamed, placed or removed while it is open. */
  const listing = $derived.by(() => {
    const { opened } = library;
    return opened?.source.shelf === 'own'
      ? library.own.find(({ key }) => key === opened.key)
      : opened;
  });
</script>

{#if listing && !store.onlyWatches}
  {#key listing.key}<Opened {listing} />{/key}
{:else}
  <WithCompendium>
    {#snippet children(compendium)}
      {#if store.isDm}<Bestiary {compendium} />{:else}<Characters {compendium} />{/if}
    {/snippet}
  </WithCompendium>
{/if}

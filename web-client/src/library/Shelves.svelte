<!-- @component The DM's own creatures at their other tables, to copy into this one's library. -->
<script lang="ts">
  import { borrow, reasonOf, shelves } from '../net/api';
  import { numbered } from '../protocol/collections';
  import type { Handle, Shelf } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import Empty from '../widgets/Empty.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import Notice from '../widgets/Notice.svelte';
  import Section from '../widgets/Section.svelte';
  import SmallButton from '../widgets/SmallButton.svelte';
  import { listingOf, matching } from './listings';
  import Row from './Row.svelte';
  import Rows from './Rows.svelte';

  const { address, library, toasts } = useDesk();
  const coming = shelves(address);
  let busy = false;

  function foundOn({ entries }: Shelf) {
    const listings = numbered(entries).map(([entry, summary]) => listingOf(entry, summary));
    return matching(listings, library.query);
  }

  async function copy(shelf: Shelf, entries: Handle[]) {
    if (busy) return;
    busy = true;
    try {
      library.announce((await borrow(address, { from: shelf.address, entries })).creatures);
    } catch (failure) {
      toasts.showFailure(failure);
    }
    busy = false;
  }
</script>

{#await coming}
  <progress aria-label="Looking through your other tables"></progress>
{:then { shelves }}
  {#each shelves.filter((shelf) => foundOn(shelf).length > 0) as shelf (shelf.address.table)}
    {@const found = foundOn(shelf)}
    {@const entries = found.map(({ source }) => source.entry)}
    <div class="shelf">
      <Section title={shelf.table_name}>
        {#snippet aside()}
          <SmallButton
            label="Copy all from {shelf.table_name}"
            onclick={() => copy(shelf, entries)}
          >
            Copy all
          </SmallButton>
        {/snippet}
        <Rows listings={found}>
          {#snippet row(listing)}
            {@const onchoose = () => copy(shelf, [listing.source.entry])}
            <Row {listing} from={shelf.address} {onchoose}>
              <IconButton icon="download" label="Copy {listing.name} here" onclick={onchoose} />
            </Row>
          {/snippet}
        </Rows>
      </Section>
    </div>
  {:else}
    <Empty icon="library" title={library.query ? 'No such creature' : 'Nothing to borrow'}>
      <p>The creatures that you make or import at your other tables are listed here.</p>
    </Empty>
  {/each}
{:catch failure}
  <Notice>{reasonOf(failure)}</Notice>
{/await}

<style>
  .shelf {
    padding: var(--space-1);
  }
</style>

<!-- @component Lays any stat block over a creature. -->
<script lang="ts">
  import type { Handle } from '../protocol/generated';
  import Finder from '../sheet/dialogs/Finder.svelte';
  import WithCompendium from '../sheet/parts/WithCompendium.svelte';
  import { useDesk } from '../table/desk.svelte';
  import SmallButton from '../widgets/SmallButton.svelte';
  import { matching, shipped, type Listing } from './listings';
  import Row from './Row.svelte';
  import Rows from './Rows.svelte';

  let { creature, onclose }: { creature: Handle; onclose: () => void } = $props();

  const { library, session, store } = useDesk();
  let query = $state('');
  let keeps_mind = $state(false);
  let refusal = $state<string>();

  async function transform({ source }: Listing) {
    const block = await library.blockOf(source);
    if (!block) return;
    refusal = await session.connection.attempt({ type: 'transform', creature, block, keeps_mind });
    if (!refusal) onclose();
  }
</script>

<Finder
  title="Transform {store.view.tokens[creature]?.name}"
  label="Search for a form"
  bind:query
  {refusal}
  {onclose}
>
  {#snippet filters()}
    <SmallButton pressed={keeps_mind} onclick={() => (keeps_mind = !keeps_mind)}
      >Keeps its mind</SmallButton
    >
  {/snippet}
  <WithCompendium>
    {#snippet children(compendium)}
      {@const forms = [...library.own, ...shipped(compendium)].filter(({ hero }) => !hero)}
      {@const found = matching(forms, query)}
      <Rows listings={found}>
        {#snippet row(listing)}<Row {listing} onchoose={() => transform(listing)} />{/snippet}
      </Rows>
      {#if found.length === 0}<p class="hint">No such creature. Try “beast cr 1”.</p>{/if}
    {/snippet}
  </WithCompendium>
</Finder>

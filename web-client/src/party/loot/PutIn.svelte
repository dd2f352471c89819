<!-- @component Moves a creature's things to the stash. -->
<script lang="ts">
  import type { Handle } from '../../protocol/generated';
  import HowMany from '../../sheet/items/HowMany.svelte';
  import SomeCoins from '../../sheet/items/SomeCoins.svelte';
  import Fold from '../../sheet/parts/Fold.svelte';
  import { itemSummary } from '../../sheet/summaries';
  import { useDesk } from '../../table/desk.svelte';
  import { nameOf } from '../../table/naming';
  import Dialog from '../../widgets/Dialog.svelte';
  import SmallButton from '../../widgets/SmallButton.svelte';
  import { coinsText, creatureKeeper, itemsIn, stash, type Share } from '../goods';

  let { creature, onclose }: { creature: Handle; onclose: () => void } = $props();

  const { session, store } = useDesk();
  const owner = $derived(nameOf(store.view.tokens[creature]));
  const statistics = $derived(session.sheets.of(creature)?.statistics);
  const items = $derived(itemsIn({ items: statistics?.inventory }));
  const coins = $derived(statistics?.coins ?? {});
  const counts = $state<(number | undefined)[]>([]);

  async function put(share: Share) {
    const from = creatureKeeper(creature);
    if (await session.send({ type: 'move-goods', from, to: stash, ...share })) counts.length = 0;
  }
</script>

<Dialog title="From {owner} to the stash" {onclose}>
  <ul>
    {#if coinsText(coins)}
      <Fold name="Coins">
        {#snippet aside()}
          <SomeCoins {coins}>
            {#snippet children(coins)}
              <SmallButton label="Put in the coins" onclick={() => put({ coins })}
                >Put in</SmallButton
              >
            {/snippet}
          </SomeCoins>
        {/snippet}
      </Fold>
    {/if}
    {#each items as item, index (`${index} ${item.name}`)}
      {@const { name, count } = item}
      <Fold {name} summary={itemSummary(item)}>
        {#snippet aside()}
          {#if count > 1}<HowMany {name} all={count} bind:some={counts[index]} />{/if}
          <SmallButton
            label="Put in {name}"
            onclick={() => put({ item: name, count: counts[index] })}
          >
            Put in
          </SmallButton>
        {/snippet}
      </Fold>
    {/each}
  </ul>
  {#if statistics && items.length === 0 && !coinsText(coins)}
    <p class="hint">{owner} carries nothing.</p>
  {/if}
</Dialog>

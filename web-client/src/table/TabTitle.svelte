<!-- @component Names the tab, and calls its user back with the title and a sound on their turn. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { isPlayed, whoseTurn } from '../fight/turns';
  import { chime } from './chime';
  import { useDesk } from './desk.svelte';

  const { chimes, store } = useDesk();

  const { view } = $derived(store);
  const isOwn = (creature: number) =>
    store.isDm ? !isPlayed(view, creature) : view.tokens[creature]?.sheet !== undefined;
  const own = $derived(
    store.onlyWatches || view.order.hold === 'now' ? undefined : whoseTurn(view).find(isOwn),
  );
  /** The DM's creatures' turns in a row count as one, since the DM is there already. */
  const turn = $derived(own !== undefined && (store.isDm || `${view.order.round} ${own}`));

  $effect(() => {
    if (turn && untrack(() => chimes.on)) chime();
  });
</script>

<svelte:head>
  <title>{turn ? '▶ Your turn · ' : ''}{view.table.name || 'Table'} · Earshot</title>
</svelte:head>

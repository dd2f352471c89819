<!-- @component Tells the DM of players' characters that wait to be placed. -->
<script lang="ts">
  import { useDesk } from '../table/desk.svelte';
  import Banner from '../widgets/Banner.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import { pressPlace } from './gestures';
  import type { Listing } from './listings';

  const desk = useDesk();
  const { library, store, toolbox } = desk;
  let putOff = $state.raw<string[]>([]);
  const [next] = $derived(library.waiting.filter(({ key }) => !putOff.includes(key)));

  function look(listing: Listing) {
    library.open(listing);
    desk.panel = 'library';
  }
</script>

<div role="status" aria-label="New characters">
  {#if next && store.isDm && toolbox.name === 'select'}
    <Banner icon="user-plus" tone="accent" title="{next.name} is waiting" text={next.subtitle}>
      <button onclick={() => look(next)}>Look</button>
      <button class="primary" onclick={(event) => pressPlace(desk, next, event)}>Place</button>
      <IconButton icon="x" label="Later" onclick={() => (putOff = [...putOff, next.key])} />
    </Banner>
  {/if}
</div>

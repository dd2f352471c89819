<!-- @component Tells a player of loot that the DM has just opened, until they have looked. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { numbered } from '../protocol/collections';
  import { useDesk } from '../table/desk.svelte';
  import Banner from '../widgets/Banner.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import { goodsText } from './goods';
  import { showLoot } from './showing';

  const desk = useDesk();
  const { party, store } = desk;
  const opened = $derived(numbered(store.view.loot));
  const handles = $derived(opened.map(([handle]) => handle));
  let known = $state.raw(untrack(() => handles));
  const latest = $derived(opened.findLast(([handle]) => !known.includes(handle)));

  // One that is closed is forgotten, so that it is news again when it is reopened.
  $effect.pre(() => {
    const looking = desk.panel === 'party' && party.page === 'loot';
    const before = untrack(() => known);
    known = handles.filter((handle) => looking || before.includes(handle));
  });
</script>

<div role="group" aria-live="polite" aria-label="News of loot">
  {#if latest}
    {@const [handle, { name, goods }] = latest}
    <Banner
      icon="package-open"
      tone="accent"
      title={name}
      text={goodsText(goods) || 'It is empty.'}
    >
      <button class="primary" onclick={() => showLoot(desk, handle)}>See the loot</button>
      <IconButton icon="x" label="Not now" onclick={() => (known = handles)} />
    </Banner>
  {/if}
</div>

<style>
  div > :global(.floating.banner) {
    flex-wrap: nowrap;
  }
  div:not(:has(:global(*))) {
    position: absolute;
  }
</style>

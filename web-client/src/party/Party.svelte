<!-- @component The party's life between fights. -->
<script lang="ts">
  import { useDesk } from '../table/desk.svelte';
  import PageTabs from '../widgets/PageTabs.svelte';
  import Awards from './Awards.svelte';
  import Loot from './loot/Loot.svelte';
  import type { PartyPage } from './party.svelte';
  import Travel from './travel/Travel.svelte';

  const { party, store } = useDesk();
  const pages: PartyPage[] = $derived(
    store.isDm ? ['loot', 'travel', 'awards'] : ['loot', 'travel'],
  );
  const page = $derived(pages.includes(party.page) ? party.page : 'loot');
  const Page = $derived({ loot: Loot, travel: Travel, awards: Awards }[page]);
</script>

<div class="stack party">
  <PageTabs {pages} bind:page={() => page, (chosen) => (party.page = chosen)} />
  <fieldset class="stack" disabled={store.onlyWatches}><Page /></fieldset>
</div>

<style>
  .stack.party {
    padding-top: var(--space-2);
  }
  fieldset :global(*) {
    scroll-margin-block: var(--space-6);
  }
</style>

<!-- @component The pages of a sheet, which are the same for a creature and a stat block. -->
<script lang="ts" module>
  /** It outlives the sheet, so that the DM can look at the same page of each creature. */
  let page = $state('Core');
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useDesk } from '../table/desk.svelte';
  import PageTabs from '../widgets/PageTabs.svelte';
  import type { Subject } from './editor';
  import About from './pages/About.svelte';
  import Core from './pages/Core.svelte';
  import Gear from './pages/Gear.svelte';
  import Powers from './pages/Powers.svelte';
  import Skills from './pages/Skills.svelte';
  import Spells from './pages/Spells.svelte';

  /** `children` is the rest of the first page. */
  let { subject, children }: { subject: Subject; children: Snippet } = $props();

  const { store } = useDesk();
  const others = Object.entries({ Skills, Powers, Spells, Gear, About });
  const Other = $derived(others.find(([name]) => name === page)?.[1]);
</script>

<PageTabs pages={['Core', ...others.map(([name]) => name)]} bind:page />
<fieldset class="stack" aria-label={page} disabled={store.onlyWatches}>
  {#if Other}<Other {subject} />{:else}<Core {subject} />{@render children()}{/if}
</fieldset>

<style>
  fieldset :global(*) {
    scroll-margin-top: var(--space-6);
  }
</style>

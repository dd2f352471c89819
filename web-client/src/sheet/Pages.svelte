<!-- @component The pages of a sheet, which are the same for a creature and a stat block. -->
<script lang="ts" module>
  /** It outlives the sheet, so that the DM can look at the same page of each creature. */
  let page = $state('Core');
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useDesk } from '../table/desk.svelte';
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

<div class="pages" role="group" aria-label="Pages">
  {#each ['Core', ...others.map(([name]) => name)] as name (name)}
    <button class="quiet" aria-current={page === name} onclick={() => (page = name)}>{name}</button>
  {/each}
</div>
<fieldset class="stack" aria-label={page} disabled={store.onlyWatches}>
  {#if Other}<Other {subject} />{:else}<Core {subject} />{@render children()}{/if}
</fieldset>

<style>
  .pages {
    position: sticky;
    z-index: 1;
    top: 0;
    display: flex;
    margin: calc(-1 * var(--space-2)) calc(-1 * var(--space-4)) 0;
    padding: 0 var(--space-2);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  button {
    flex: auto;
    padding: 0;
    border-radius: var(--radius) var(--radius) 0 0;
    font-size: var(--text-small);
    outline-offset: -2px;
  }
  button.quiet[aria-current='true'] {
    box-shadow: inset 0 -2px var(--accent);
    color: var(--text);
  }
  fieldset :global(*) {
    scroll-margin-top: var(--space-6);
  }
</style>

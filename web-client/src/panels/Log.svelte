<script lang="ts">
  import { numbered } from '../protocol/collections';
  import { useDesk } from '../table/desk.svelte';
  import Empty from '../widgets/Empty.svelte';
  import Composer from './Composer.svelte';
  import LogLine from './LogLine.svelte';

  const { store } = useDesk();
  const nearEndPixels = 48;
  const lines = $derived(numbered(store.view.log));
  let following = true;

  function keepAtEnd(list: HTMLElement) {
    if (lines.length > 0 && following) list.scrollTop = list.scrollHeight;
  }

  function onscroll({ currentTarget: list }: { currentTarget: HTMLElement }) {
    following = list.scrollHeight - list.scrollTop - list.clientHeight < nearEndPixels;
  }
</script>

<!-- Keys must be able to scroll it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="lines" role="log" aria-label="Log" tabindex="0" {onscroll} {@attach keepAtEnd}>
  {#each lines as [number, line] (number)}
    <LogLine {line} />
  {:else}
    <Empty icon="dices" title="All is quiet">
      {#if !store.onlyWatches}
        <p>Talk to the table, or roll with <code>/r 2d6+3</code>.</p>
        <p class="hint">
          <code>/say</code>, <code>/whisper</code> and <code>/shout</code> reach those in earshot.
          <code>/w NAME</code>, <code>/gmroll</code> and <code>/blind</code> are private.
        </p>
      {/if}
    </Empty>
  {/each}
</div>

{#if !store.onlyWatches}<Composer onsend={() => (following = true)} />{/if}

<style>
  .lines {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
    overflow-y: auto;
    outline-offset: -2px;
  }
</style>

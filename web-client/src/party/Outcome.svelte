<!-- @component Sends a command and shows what it wrote to the log, which this panel hides. -->
<script lang="ts">
  import LogLine from '../log/LogLine.svelte';
  import { lastKey, numbered } from '../protocol/collections';
  import type { Command } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';

  const { session, store } = useDesk();
  const lastLine = () => lastKey(store.view.log);
  let written = $state.raw({ after: 0, upTo: 0 });
  const lines = $derived(
    numbered(store.view.log).filter(([number]) => number > written.after && number <= written.upTo),
  );

  export async function send(command: Command): Promise<boolean> {
    const after = lastLine();
    if (!(await session.send(command))) return false;
    written = { after, upTo: lastLine() };
    return true;
  }
</script>

<div role="status" aria-label="What came of it">
  {#key written}
    {#if lines.length > 0}
      <ol class="stack tight" {@attach (list) => list.scrollIntoView({ block: 'nearest' })}>
        {#each lines as [number, line] (number)}<li><LogLine {line} /></li>{/each}
      </ol>
    {/if}
  {/key}
</div>

<style>
  ol {
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
  }
</style>

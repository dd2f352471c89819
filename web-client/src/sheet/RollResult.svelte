<script lang="ts">
  import LogLine from '../log/LogLine.svelte';
  import { useDesk } from '../table/desk.svelte';
  import IconButton from '../widgets/IconButton.svelte';

  const { roller } = useDesk();
  $effect(() => () => roller.dismiss());
</script>

<div role="status" aria-label="Your roll">
  {#if roller.result}
    <div class="result">
      <div class="grow"><LogLine line={roller.result} /></div>
      <IconButton icon="x" label="Put the roll away" onclick={() => roller.dismiss()} />
    </div>
  {/if}
</div>

<style>
  .result {
    display: flex;
    align-items: start;
    padding: var(--space-3) var(--space-1) var(--space-3) var(--space-4);
    border-top: 1px solid var(--accent);
    background: var(--raised);
  }
</style>

<!-- @component Why the rules were not changed, with a line for each mistake. -->
<script lang="ts">
  import Notice from '../widgets/Notice.svelte';

  let { reason, lead }: { reason?: string; lead?: string } = $props();
</script>

{#if reason}
  {#key reason}
    <div {@attach (notice) => notice.scrollIntoView({ block: 'nearest' })}>
      <Notice>
        {#if lead}<strong>{lead}</strong>{/if}
        {#each reason.split('\n') as line, index (index)}<span>{line}</span>{/each}
      </Notice>
    </div>
  {/key}
{/if}

<style>
  strong,
  span {
    display: block;
  }
  span:not(:first-child) {
    margin-top: var(--space-1);
  }
</style>

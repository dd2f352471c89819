<!-- @component What the rules keep on a creature or a scene. -->
<script lang="ts">
  import type { Feature } from '../protocol/generated';

  let { notes = [] }: { notes?: Feature[] } = $props();
</script>

{#if notes.length > 0}
  <dl>
    {#each notes as { name, text }, index (index)}
      <dt>{name}</dt>
      <dd>{text}</dd>
    {/each}
  </dl>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 2px var(--space-3);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--text-small);
  }
  dt {
    color: var(--accent);
    font-weight: 500;
  }
</style>

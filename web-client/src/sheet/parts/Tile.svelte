<!-- @component One number that matters, over its name. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { caption, children }: { caption: string; children: Snippet } = $props();
</script>

<div class="tile">
  <div class="number">{@render children()}</div>
  <span class="hint">{caption}</span>
</div>

<style>
  .tile {
    display: grid;
    flex: 1;
    justify-items: center;
    padding: var(--space-2) 0;
    border-radius: var(--radius);
    background: var(--sunken);
    white-space: nowrap;
  }
  .number {
    font-size: var(--text-large);
    font-weight: 600;
  }
</style>

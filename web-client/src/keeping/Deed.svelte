<!-- @component A button, with what it does beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { hint, children }: { hint: Snippet; children: Snippet } = $props();
</script>

<div>
  <p class="hint" aria-live="polite">{@render hint()}</p>
  {@render children()}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 8.75rem;
    align-items: center;
    gap: var(--space-3);
  }
</style>

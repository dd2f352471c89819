<!-- @component The sheet that a handout is written on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, children }: { label: string; children: Snippet } = $props();
</script>

<!-- Keys must be able to scroll it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div role="document" aria-label={label} tabindex="0">{@render children()}</div>

<style>
  div {
    --accent: #7a3410;
    --muted: #5c4d38;
    --sunken: #0000000f;
    --line: #0000001f;
    --line-strong: #00000038;
    max-height: var(--paper-height, 62dvh);
    padding: clamp(var(--space-4), 4vw, var(--space-6));
    overflow-y: auto;
    border-radius: var(--radius);
    background: #eadfc6;
    box-shadow: inset 0 0 3rem #a8823f40;
    color: #2b2116;
    font:
      var(--paper-text, 1.0625rem) Georgia,
      serif;
  }
  div:focus-visible {
    outline-color: var(--text);
  }
</style>

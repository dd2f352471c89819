<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../icons/Icon.svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div role="alert">
  <Icon name="triangle-alert" />
  <p>{@render children()}</p>
</div>

<style>
  div {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--accent-wash);
    color: #f7d3a1;
    font-size: var(--text-small);
    text-align: left;
  }
</style>

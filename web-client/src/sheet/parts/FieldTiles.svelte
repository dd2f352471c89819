<!-- @component Makes the fields within it look like the sheet's tiles: a value over its name. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div class="fields">{@render children()}</div>

<style>
  .fields {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  .fields :global {
    label.field {
      display: flex;
      flex: 1 1 22%;
      flex-direction: column-reverse;
      gap: 0;
      padding: var(--space-1) var(--space-1) var(--space-2);
      border-radius: var(--radius);
      background: var(--sunken);
      font-weight: 400;
      text-align: center;
    }
    label.field > :is(input, select) {
      height: 1.875rem;
      padding: 0;
      border-color: transparent;
      appearance: textfield;
      font-size: var(--text-large);
      font-weight: 600;
      text-align: center;
      text-decoration: underline dotted var(--line-strong) 1px;
      text-underline-offset: 0.25em;
    }
    label.field > select {
      appearance: auto;
      font-size: var(--text-body);
      text-decoration: none;
      text-overflow: ellipsis;
    }
    label.field > :is(:hover, :focus):enabled {
      border-color: var(--line-strong);
      text-decoration: none;
    }
    input::-webkit-inner-spin-button {
      appearance: none;
    }
  }
</style>

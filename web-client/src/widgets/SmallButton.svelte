<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../icons/Icon.svelte';
  import type { SymbolName } from '../icons/names';

  interface Props {
    icon?: SymbolName;
    /** Where its words alone would not tell it from others. */
    label?: string;
    pressed?: boolean;
    onclick: (event: MouseEvent) => unknown;
    children: Snippet;
  }
  let { icon, label, pressed, onclick, children }: Props = $props();
</script>

<button type="button" aria-label={label} aria-pressed={pressed} {onclick}>
  {#if icon}<Icon name={icon} />{/if}{@render children()}
</button>

<style>
  button {
    gap: var(--space-1);
    min-height: 1.75rem;
    padding: 0 0.625rem;
    border-color: transparent;
    border-radius: 1rem;
    font-size: var(--text-tiny);
    white-space: nowrap;
  }
</style>

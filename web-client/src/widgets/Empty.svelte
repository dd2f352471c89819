<!-- @component What stands where there is nothing yet, and says what to do about it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../icons/Icon.svelte';
  import type { SymbolName } from '../icons/names';

  interface Props {
    icon: SymbolName;
    title: string;
    /** It is all that the page holds. */
    alone?: boolean;
    children?: Snippet;
  }
  let { icon, title, alone = false, children }: Props = $props();
</script>

<div class="empty">
  <span class="emblem"><Icon name={icon} /></span>
  {#if alone}<h1>{title}</h1>{:else}<h2>{title}</h2>{/if}
  {@render children?.()}
</div>

<style>
  .empty {
    display: grid;
    justify-items: center;
    gap: var(--space-3);
    max-width: 28rem;
    margin: auto;
    padding: var(--space-5) var(--space-4);
    color: var(--muted);
    text-align: center;
  }
  h1,
  h2 {
    color: var(--text);
  }
  .emblem {
    display: grid;
    place-items: center;
    width: 3.25rem;
    height: 3.25rem;
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent);
    font-size: var(--text-large);
  }
</style>

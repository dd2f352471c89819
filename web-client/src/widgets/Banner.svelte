<!-- @component Floats over the map while something holds, with what can be done about it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../icons/Icon.svelte';
  import type { SymbolName } from '../icons/names';

  interface Props {
    icon: SymbolName;
    title: string;
    text?: string;
    tone?: 'quiet' | 'accent' | 'alarm';
    children?: Snippet;
  }
  let { icon, title, text, tone = 'quiet', children }: Props = $props();
</script>

<div class="floating row banner {tone}">
  <span class="emblem"><Icon name={icon} /></span>
  <div class="grow words">
    <strong>{title}</strong>
    {#if text}<p class="hint">{text}</p>{/if}
  </div>
  {@render children?.()}
</div>

<style>
  .banner {
    --tone: var(--muted);
    flex-wrap: wrap;
    max-width: 34rem;
    padding: var(--space-2) var(--space-3);
  }
  .accent {
    --tone: var(--accent);
  }
  .alarm {
    --tone: var(--danger);
  }
  .accent,
  .alarm {
    border-color: var(--tone);
    background: color-mix(in srgb, var(--tone) 10%, var(--surface));
  }
  .words {
    flex-basis: 7rem;
    max-width: 20rem;
    max-height: 6rem;
    padding-right: var(--space-1);
    overflow: hidden;
  }
  .emblem {
    color: var(--tone);
    font-size: var(--text-large);
  }
</style>

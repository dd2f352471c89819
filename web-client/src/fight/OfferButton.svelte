<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import type { Offer } from '../protocol/generated';
  import { costs } from '../sheet/words';
  import { iconOf } from './offers';
  import Pip from './Pip.svelte';

  interface Props {
    offer: Offer;
    /** On the bar, with its icon above its name, and not in a tray. */
    tile?: boolean;
    key?: number;
    onclick: () => void;
  }
  let { offer, tile = false, key, onclick }: Props = $props();

  const { label, cost, uses, barred } = $derived(offer);
  const title = $derived(
    [barred, offer.hint, costs[cost], uses && `${uses.left} of ${uses.count} left`]
      .concat(key ? `Key ${key}` : [])
      .filter(Boolean)
      .join('\n'),
  );
</script>

<button class={{ tile, barred }} aria-label={label} {title} {onclick}>
  {#if tile}<Icon name={iconOf(offer)} />{/if}
  <span class="cost"><Pip {cost} spent={!!barred} /></span>
  <span class="clipped">{label}</span>
  {#if uses}<span class="uses" data-left={uses.left}></span>{/if}
</button>

<style>
  .cost {
    display: flex;
    font-size: 0.625rem;
  }
  .cost:not(:has(:global(svg))) {
    display: none;
  }
  .uses {
    color: var(--accent);
    font-size: 0.6875rem;
    font-weight: 600;
  }
  .uses::before {
    content: attr(data-left);
  }
  .tile .cost,
  .tile .uses {
    position: absolute;
  }
  .tile .cost {
    inset: 0.3125rem auto auto 0.3125rem;
  }
  .tile .uses {
    inset: 1px 0.3125rem auto auto;
  }
  button.barred {
    border-color: var(--line);
    background: none;
    color: var(--muted);
  }
</style>

<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import { onLongPress } from '../map/hold';
  import type { Offer } from '../protocol/generated';
  import { costs } from '../sheet/words';
  import { useDesk } from '../table/desk.svelte';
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

  const { toasts } = useDesk();
  const { label, cost, uses, barred } = $derived(offer);
  const facts = $derived(
    [barred, offer.hint, costs[cost], uses && `${uses.left} of ${uses.count} left`].filter(Boolean),
  );
  const title = $derived(facts.concat(key ? `Key ${key}` : []).join('\n'));
  const explain = onLongPress(() => toasts.show([label, ...facts].join(' · ')));
</script>

<button class={{ tile, barred }} aria-label={label} {title} {onclick} {@attach explain}>
  {#if tile}<Icon name={iconOf(offer)} />{/if}
  <span class="cost"><Pip {cost} spent={!!barred} /></span>
  <span class="clipped">{label}</span>
  {#if uses}<span class="uses" data-left={uses.left}></span>{/if}
</button>

<style>
  button {
    -webkit-user-select: none;
    user-select: none;
  }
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

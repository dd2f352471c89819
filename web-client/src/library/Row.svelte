<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLLiAttributes } from 'svelte/elements';
  import Portrait from '../icons/Portrait.svelte';
  import type { SeatAddress } from '../protocol/generated';
  import type { Listing } from './listings';

  interface Props extends HTMLLiAttributes {
    listing: Listing;
    /** The DM's seat at the table that has it, if that is another. */
    from?: SeatAddress;
    onchoose: () => unknown;
    /** Controls at its end. */
    children?: Snippet;
  }
  let { listing, from, onchoose, children, ...attributes }: Props = $props();
</script>

<li {...attributes}>
  <button type="button" class="quiet" onclick={onchoose}>
    <Portrait icon={listing.icon} side={listing.hero ? 'party' : 'neutral'} size={36} {from} />
    <span class="grow">
      <span class="name clipped">{listing.name}</span>
      <span class="hint clipped">{listing.subtitle}</span>
    </span>
    {#if listing.challenge}<span class="hint rating">CR {listing.challenge}</span>{/if}
  </button>
  {@render children?.()}
</li>

<style>
  li {
    display: flex;
    align-items: center;
    border-radius: var(--radius);
  }
  li:hover {
    background: var(--raised);
  }
  button {
    flex: 1;
    gap: var(--space-3);
    padding: 0.375rem var(--space-2);
    text-align: left;
  }
  [draggable='true'] button {
    cursor: grab;
  }
  .clipped {
    display: block;
    line-height: 1.3;
  }
  .name {
    color: var(--text);
  }
  .rating {
    flex: none;
  }
</style>

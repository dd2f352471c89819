<!-- @component A list that may run to thousands, a part at a time. -->
<script lang="ts" generics="Each extends Listing">
  import type { Snippet } from 'svelte';
  import type { Listing } from './listings';

  let { listings, row }: { listings: Each[]; row: Snippet<[Each]> } = $props();

  const atOnce = 50;
  let shown = $state(atOnce);

  function growOnSight(end: HTMLElement) {
    const observer = new IntersectionObserver((sightings) => {
      if (sightings.some(({ isIntersecting }) => isIntersecting)) shown += atOnce;
    });
    observer.observe(end);
    return () => observer.disconnect();
  }
</script>

<ul aria-label="Creatures">
  {#each listings.slice(0, shown) as listing (listing.key)}{@render row(listing)}{/each}
</ul>
{#if listings.length > shown}
  <p class="hint" {@attach growOnSight}>{listings.length - shown} more…</p>
{/if}

<script lang="ts">
  import { useDesk } from '../table/desk.svelte';
  import type { Shelf } from './palette.svelte';
  import { shelves } from './shelves';

  const { palette } = useDesk();
  const countOn = (shelf: Shelf | undefined) =>
    palette.matches.filter((entry) => !shelf || entry.shelf === shelf).length;
</script>

<div class="chips" role="group" aria-label="Shelves">
  {#each [undefined, ...palette.shelves] as shelf (shelf)}
    <button
      class="quiet"
      aria-pressed={palette.shelf === shelf}
      onmousedown={(event) => event.preventDefault()}
      onclick={() => (palette.shelf = shelf)}
    >
      {shelf ? shelves[shelf].label : 'All'}
      {#if palette.isSearching}<span class="hint">{countOn(shelf)}</span>{/if}
    </button>
  {/each}
</div>

<style>
  .chips {
    flex: none;
    flex-wrap: nowrap;
    padding: 3px var(--space-3) var(--space-2);
    overflow-x: auto;
    scrollbar-width: none;
  }
  .hint {
    color: inherit;
    font-variant-numeric: tabular-nums;
  }
</style>

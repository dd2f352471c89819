<!-- @component The pages of a panel, which stay at its top. -->
<script lang="ts" generics="Page extends string">
  import { spelledOut } from '../protocol/words';

  let { pages, page = $bindable() }: { pages: Page[]; page: Page } = $props();
</script>

<div class="pages" role="group" aria-label="Pages">
  {#each pages as name (name)}
    <button class="quiet" aria-current={page === name} onclick={() => (page = name)}>
      {spelledOut(name)}
    </button>
  {/each}
</div>

<style>
  .pages {
    position: sticky;
    z-index: 1;
    top: 0;
    display: flex;
    margin: calc(-1 * var(--space-2)) calc(-1 * var(--space-4)) 0;
    padding: 0 var(--space-2);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  button {
    flex: auto;
    padding: 0;
    border-radius: var(--radius) var(--radius) 0 0;
    font-size: var(--text-small);
    outline-offset: -2px;
  }
  button.quiet[aria-current='true'] {
    box-shadow: inset 0 -2px var(--accent);
    color: var(--text);
  }
</style>

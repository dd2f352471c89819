<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, aside, children }: { title: string; aside?: Snippet; children?: Snippet } = $props();
</script>

<div class="stack tight" role="group" aria-label={title}>
  <div class="row head">
    <h3>{title}</h3>
    <hr class="grow" />
    {@render aside?.()}
  </div>
  {@render children?.()}
</div>

<style>
  .head {
    min-height: 1.75rem;
  }
  h3 {
    color: var(--accent);
    font: 600 var(--text-body) var(--display);
  }
  hr {
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>

<!-- @component The frame of every screen but the table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { homeFragment } from '../net/routes';

  let { title, children }: { title?: string; children: Snippet } = $props();
</script>

<svelte:head><title>{title ? `${title} · Earshot` : 'Earshot'}</title></svelte:head>

<div class="page">
  <header>
    <a class="row" href={homeFragment}><img src="./favicon.svg" alt="" />Earshot</a>
    <span class="hint">No spoilers, right rulings.</span>
  </header>
  <main>{@render children()}</main>
</div>

<style>
  .page {
    display: grid;
    grid-template: auto 1fr / minmax(0, 62rem);
    justify-content: center;
    min-height: 100dvh;
    padding: 0 var(--space-5) var(--space-6);
    background:
      radial-gradient(60rem 32rem at 50% -8rem, #f0ab4f26, transparent),
      radial-gradient(50rem 30rem at 50% 0, transparent, var(--page)),
      linear-gradient(#ffffff08 1px, transparent 0) center top / 3.5rem 3.5rem,
      linear-gradient(90deg, #ffffff08 1px, transparent 0) center top / 3.5rem 3.5rem;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: var(--space-5) 0;
  }
  a {
    color: inherit;
    font: 600 var(--text-large) var(--display);
    letter-spacing: 0.08em;
    text-decoration: none;
  }
  img {
    width: 2rem;
  }
  main {
    display: grid;
  }
</style>

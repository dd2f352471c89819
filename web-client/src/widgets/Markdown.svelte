<script lang="ts">
  import { on } from 'svelte/events';
  import { imageUrl } from '../net/api';
  import { useDesk } from '../table/desk.svelte';

  interface Props {
    text: string;
    /** With it, the dice in the text can be clicked. */
    onroll?: (formula: string) => unknown;
  }
  let { text, onroll }: Props = $props();

  const { address } = useDesk();
  const library = import('./markdown');

  function roll({ target }: MouseEvent) {
    if (target instanceof HTMLButtonElement) onroll?.(target.value);
  }
</script>

<div class="markdown" {@attach (prose) => on(prose, 'click', roll)}>
  {#await library then { htmlOf }}
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- htmlOf sanitises it. -->
    {@html htmlOf(text, (image) => imageUrl(address, image), onroll !== undefined)}
  {:catch}
    <p class="plain">{text}</p>
  {/await}
</div>

<style>
  .markdown {
    display: grid;
    align-content: start;
    gap: 0.75em;
    line-height: 1.6;
  }
  .plain {
    white-space: pre-wrap;
  }
  .markdown :global {
    :is(h1, h2, h3, h4, h5, h6) {
      color: var(--accent);
      font: 600 1.05em / 1.25 var(--display);
    }
    h1 {
      font-size: 1.4em;
    }
    h2 {
      font-size: 1.2em;
    }
    :is(ul, ol) {
      padding-left: 1.5em;
      list-style: revert;
    }
    a {
      color: var(--accent);
    }
    button {
      min-height: 0;
      padding: 0 0.2em;
      border-color: transparent;
      border-radius: var(--space-1);
      background: var(--accent-wash);
      color: var(--accent);
      line-height: 1.3;
      white-space: nowrap;
    }
    img {
      display: block;
      max-width: 100%;
      max-height: 65vh;
      margin-inline: auto;
      border-radius: var(--radius);
    }
    blockquote {
      display: grid;
      gap: 0.75em;
      padding-left: var(--space-3);
      border-left: 2px solid var(--accent);
      font-style: italic;
    }
    pre code {
      display: block;
      padding: var(--space-2);
      white-space: pre-wrap;
    }
    hr {
      border: 0;
      border-top: 1px solid var(--line-strong);
    }
    table {
      border-collapse: collapse;
    }
    :is(th, td) {
      padding: var(--space-1) var(--space-2);
      border-bottom: 1px solid var(--line);
    }
    th:not([align]) {
      text-align: start;
    }
  }
</style>

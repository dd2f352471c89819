<!-- @component A row of a list, which opens to show the rest of its thing. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../icons/Icon.svelte';

  interface Props {
    name: string;
    summary?: string;
    /** Controls that stay at the end of the row. */
    aside?: Snippet;
    /** Controls that stay in a line of their own. */
    under?: Snippet;
    children?: Snippet;
  }
  let { name, summary, aside, under, children }: Props = $props();

  let open = $state(false);
</script>

{#snippet words()}
  <span class="grow">
    <span class="name">{name}</span>
    {#if summary}<span class="hint">{summary}</span>{/if}
  </span>
{/snippet}

<li>
  <div class="row head">
    {#if children}
      <button type="button" class="quiet words" aria-expanded={open} onclick={() => (open = !open)}>
        <Icon name={open ? 'chevron-down' : 'chevron-right'} />{@render words()}
      </button>
    {:else}
      <div class="row words plain">{@render words()}</div>
    {/if}
    {@render aside?.()}
  </div>
  {#if under}<div class="row under">{@render under()}</div>{/if}
  {#if open}<div class="stack tight rest">{@render children?.()}</div>{/if}
</li>

<style>
  li {
    border-radius: var(--radius);
    background: var(--sunken);
  }
  li:not(:first-child) {
    margin-top: var(--space-1);
  }
  .head {
    gap: var(--space-1);
    padding-right: var(--space-1);
  }
  .words {
    flex: 1;
    gap: var(--space-1);
    padding: 0.375rem var(--space-2);
    font-size: var(--text-tiny);
    text-align: left;
  }
  .plain {
    padding-left: 1.7rem;
  }
  .name {
    display: block;
    color: var(--text);
    font-size: var(--text-body);
    font-weight: 500;
  }
  .under {
    flex-wrap: wrap;
    padding: 0 var(--space-2) var(--space-2) 1.6rem;
  }
  .rest {
    padding: var(--space-1) var(--space-3) var(--space-3);
  }
</style>

<!-- @component Lines of the log by day, which reach further back as their top comes near. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { reasonOf } from '../net/api';
  import { steadied } from '../store/steady';
  import Notice from '../widgets/Notice.svelte';
  import type { History } from './history.svelte';
  import LogLine from './LogLine.svelte';
  import { rowsOf, type Row } from './rows';

  interface Props {
    source: Pick<History, 'lines' | 'before' | 'reachBack'>;
    label: string;
    /** Whether it is at its end, where it stays as lines come. */
    following?: boolean;
    empty: Snippet;
  }
  let { source, label, following = $bindable(true), empty }: Props = $props();

  const nearPixels = 48;
  const days = new Intl.DateTimeFormat([], { dateStyle: 'full' });
  const steady = steadied(({ number }: Row) => number);
  const rows = $derived(steady(rowsOf(source.lines, Date.now())));
  let list: HTMLElement;
  let fetching = $state(false);
  let failure = $state('');

  async function reachBack() {
    if (fetching || source.before === undefined) return;
    fetching = true;
    failure = await source.reachBack().then(() => '', reasonOf);
    fetching = false;
  }

  function onscroll() {
    following = list.scrollHeight - list.scrollTop - list.clientHeight < nearPixels;
    if (list.scrollTop < nearPixels && !following && !failure) void reachBack();
  }

  // The line that was first keeps its place as others come above it. Safari does not see to that.
  let anchor: { element: HTMLElement; top: number } | undefined;
  $effect.pre(() => {
    void source.lines;
    const element = untrack(() => following)
      ? null
      : list?.querySelector<HTMLElement>('[data-line]');
    anchor = element ? { element, top: element.offsetTop } : undefined;
  });
  $effect(() => {
    if (source.lines.length === 0) return;
    if (untrack(() => following)) list.scrollTop = list.scrollHeight;
    else if (anchor?.element.isConnected) list.scrollTop += anchor.element.offsetTop - anchor.top;
  });

  $effect(() => untrack(() => void (source.lines.length === 0 && reachBack())));
</script>

<!-- Keys must be able to scroll it. Someone who reads back is not read the lines that come. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="lines"
  role="log"
  aria-label={label}
  aria-live={following ? 'polite' : 'off'}
  tabindex="0"
  bind:this={list}
  {onscroll}
>
  {#if source.before !== undefined}
    <button class="quiet" onclick={reachBack}>
      {#if fetching}<progress aria-label="Looking further back"></progress>{:else}Further back{/if}
    </button>
  {/if}
  {#if failure}<Notice>{failure}</Notice>{/if}
  {#each rows as { number, line, beginsDay } (number)}
    {#if beginsDay}
      <p class="hint row day">{days.format(line.time)}</p>
    {/if}
    <div data-line><LogLine {line} /></div>
  {:else}
    {#if source.before === undefined}{@render empty()}{/if}
  {/each}
</div>

<style>
  .lines {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
    overflow-anchor: none;
    overflow-y: auto;
    outline-offset: -2px;
  }
  .day::before,
  .day::after {
    flex: 1;
    border-top: 1px solid var(--line);
    content: '';
  }
</style>

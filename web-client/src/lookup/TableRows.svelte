<!-- @component A random table's rows, with the last one that came up marked. -->
<script lang="ts">
  import type { RandomTable } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import { lastOutcome, plainRow } from './rolling';

  let { table }: { table: RandomTable } = $props();

  const { store } = useDesk();
  const rolled = $derived(lastOutcome(store.view.log, table)?.row?.from);
  const reveal = (row: HTMLElement) => row.scrollIntoView({ block: 'center' });
</script>

<dl>
  {#each table.rows as { from, to = from, text } (from)}
    <div aria-current={from === rolled} {@attach from === rolled && reveal}>
      <dt>{to > from ? `${from}–${to}` : from}</dt>
      <dd>{plainRow(text)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    column-gap: var(--space-4);
    font-size: var(--text-small);
  }
  div {
    display: grid;
    grid-column: span 2;
    grid-template-columns: subgrid;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--space-1);
  }
  [aria-current='true'] {
    background: var(--accent-wash);
    box-shadow: inset 2px 0 var(--accent);
  }
  dt {
    color: var(--accent);
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>

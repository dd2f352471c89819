<!-- @component A count as a row of pips. A click on a full one empties one, and the reverse. -->
<script lang="ts">
  import Numeral from './Numeral.svelte';

  interface Props {
    label: string;
    full: number;
    count: number;
    /** A greater count is typed. */
    mostPips?: number;
    tone?: 'accent' | 'good' | 'danger';
    onstep: (by: number) => unknown;
  }
  let { label, full, count, mostPips = 6, tone = 'accent', onstep }: Props = $props();
</script>

{#if count > mostPips}
  <span class="pips">
    <Numeral {label} value={full} onedit={(to = 0) => onstep(Math.min(to, count) - full)} />
    <span class="hint">of {count}</span>
  </span>
{:else}
  <span class="pips" role="group" aria-label={label} style:--tone="var(--{tone})">
    {#each { length: count }, index (index)}
      <button
        class="quiet"
        role="checkbox"
        aria-checked={index < full}
        aria-label="{index + 1} of {count}"
        title="{label}: {full} of {count}"
        onclick={() => onstep(index < full ? -1 : 1)}
      ></button>
    {/each}
  </span>
{/if}

<style>
  .pips {
    display: inline-flex;
    flex: none;
    align-items: center;
  }
  button {
    width: 1.5rem;
    min-height: 1.5rem;
    padding: 0;
    border-radius: 50%;
  }
  button::before {
    width: 0.625rem;
    height: 0.625rem;
    border: 1.5px solid var(--muted);
    border-radius: 50%;
    content: '';
  }
  [aria-checked='true']::before {
    border-color: var(--tone);
    background: var(--tone);
  }
</style>

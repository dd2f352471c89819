<!-- @component Some of a set of things, each with an amount: senses, speeds or bonuses. -->
<script lang="ts" generics="Amount extends string | number">
  import type { Term } from '../../protocol/generated';
  import Tags from '../parts/Tags.svelte';

  interface Props {
    legend: string;
    adding: string;
    terms: Term[];
    amounts?: Record<string, Amount>;
    /** That of one which has just been added. A number is in feet. */
    usual: Amount;
    onedit: (amounts: Record<string, Amount>) => unknown;
  }
  let { legend, adding, terms, amounts = {}, usual, onedit }: Props = $props();

  const inFeet = $derived(typeof usual === 'number');
</script>

<Tags
  {legend}
  {adding}
  {terms}
  ids={Object.keys(amounts)}
  onedit={(ids) => onedit(Object.fromEntries(ids.map((id) => [id, amounts[id] ?? usual])))}
>
  {#snippet detail(id, label)}
    <input
      required
      type={inFeet ? 'number' : 'text'}
      min="0"
      aria-label="{legend}: {label}"
      bind:value={() => amounts[id], (amount) => onedit({ ...amounts, [id]: amount as Amount })}
    />
    {#if inFeet}ft{/if}
  {/snippet}
</Tags>

<style>
  input[aria-label]:required {
    width: 3.25rem;
    height: 1.375rem;
    margin-inline: var(--space-1);
    padding: 0 var(--space-1);
    appearance: textfield;
    text-align: center;
  }
</style>

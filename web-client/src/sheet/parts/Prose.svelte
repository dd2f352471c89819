<!-- @component Rules text, in which dice can be clicked. -->
<script lang="ts">
  import { useDesk } from '../../table/desk.svelte';
  import { runsOf } from '../dice-in-text';

  interface Props {
    /** What its rolls are called. */
    name: string;
    text: string;
    /** Words in bold that it starts with. */
    lead?: string;
  }
  let { name, text, lead }: Props = $props();

  const { roller, store } = useDesk();
</script>

<p>
  {#if lead}<strong>{lead}.</strong>{/if}
  {#each runsOf(text) as { text: words, formula }, index (index)}
    {#if formula && !store.onlyWatches}
      <button type="button" title="Roll {formula}" onclick={() => roller.formula(formula, name)}
        >{words}</button
      >
    {:else}{words}{/if}
  {/each}
</p>

<style>
  p {
    color: #d3cec8;
    font-size: var(--text-small);
    line-height: 1.55;
    white-space: pre-line;
  }
  strong {
    color: var(--text);
    font-weight: 600;
  }
  button {
    min-height: 0;
    padding: 0 0.2em;
    border-color: transparent;
    border-radius: var(--space-1);
    background: var(--accent-wash);
    color: var(--accent);
    line-height: 1.3;
  }
</style>

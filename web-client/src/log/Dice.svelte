<script lang="ts">
  import type { RollResult } from '../protocol/generated';
  import Faces from './Faces.svelte';

  let { result }: { result: RollResult } = $props();
</script>

<div class="row result">
  <div class="grow stack tight">
    <p>{result.formula} <span class="hint">{result.comment}</span></p>
    {#each result.terms as term, index (index)}
      <p class="dice">
        <Faces {term} />
        <span class="hint">{result.terms.length > 1 ? term.notation : ''} {term.label}</span>
      </p>
    {/each}
  </div>
  <strong class="total" title="Total">{result.total}</strong>
</div>

<style>
  .result {
    margin-top: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--text-small);
  }
  .dice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1);
  }
  .total {
    max-width: 50%;
    color: var(--accent);
    font-size: var(--text-title);
  }
</style>

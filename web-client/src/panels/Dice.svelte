<script lang="ts">
  import type { Die, RollResult } from '../protocol/generated';

  let { result }: { result: RollResult } = $props();

  const signs = { kept: '', dropped: '', rerolled: '↻', exploded: '!' };

  function describe({ face, fate, counts_as }: Die): string {
    return `${face}, ${fate}${counts_as === undefined ? '' : `, counts as ${counts_as}`}`;
  }
</script>

<div class="row result">
  <div class="grow stack tight">
    <p>{result.formula} <span class="hint">{result.comment}</span></p>
    {#each result.terms as { notation, sides, dice, label }, term (term)}
      <p class="dice">
        {#each dice as die, index (index)}
          <span
            class={['die', die.fate, { highest: die.face === sides }]}
            role="img"
            aria-label={describe(die)}
            title={describe(die)}
          >
            {die.face}{signs[die.fate]}{die.counts_as === undefined ? '' : `→${die.counts_as}`}
          </span>
        {/each}
        <span class="hint">{result.terms.length > 1 ? notation : ''} {label}</span>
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
  .die {
    min-width: 1.625rem;
    padding: 2px var(--space-1);
    border: 1px solid var(--line-strong);
    border-radius: 0.375rem;
    background: var(--raised);
    font-weight: 600;
    text-align: center;
  }
  .highest {
    color: var(--good);
  }
  .dropped,
  .rerolled {
    border-style: dashed;
    background: none;
    color: var(--muted);
    font-weight: 400;
    text-decoration: line-through;
  }
  .total {
    max-width: 50%;
    color: var(--accent);
    font-size: var(--text-title);
  }
</style>

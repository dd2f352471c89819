<!-- @component The dice of one term of a roll, as they fell. -->
<script lang="ts">
  import type { DiceTerm, Die } from '../protocol/generated';

  let { term, small = false }: { term: DiceTerm; small?: boolean } = $props();

  const signs = { kept: '', dropped: '', rerolled: '↻', exploded: '!' };

  function describe({ face, fate, counts_as }: Die): string {
    return `${face}, ${fate}${counts_as === undefined ? '' : `, counts as ${counts_as}`}`;
  }
</script>

{#each term.dice as die, index (index)}
  <span
    class={['die', die.fate, { small, highest: die.face === term.sides }]}
    role="img"
    aria-label={describe(die)}
    title={describe(die)}
  >
    {die.face}{signs[die.fate]}{die.counts_as === undefined ? '' : `→${die.counts_as}`}
  </span>
{/each}

<style>
  .die {
    min-width: 1.625rem;
    padding: 2px var(--space-1);
    border: 1px solid var(--line-strong);
    border-radius: 0.375rem;
    background: var(--raised);
    font-weight: 600;
    text-align: center;
  }
  .small {
    min-width: 1.25rem;
    padding: 0 2px;
    border-radius: var(--space-1);
    font-size: 0.6875rem;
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
</style>

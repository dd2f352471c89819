<!-- @component A set of ids, such as conditions, as chips that can be added and removed. -->
<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import type { Term } from '../protocol/generated';
  import { idOf, spelledOut } from '../protocol/words';
  import Field from './Field.svelte';

  interface Props {
    legend: string;
    /** The label of the control that adds one. */
    adding: string;
    ids: string[];
    terms: Term[];
    /** Any word may be typed, and `terms` only suggest. */
    free?: boolean;
    disabled?: boolean;
    onedit: (ids: string[]) => unknown;
  }
  let { legend, adding, ids, terms, free = false, disabled, onedit }: Props = $props();

  const labelOf = (id: string) => terms.find((term) => term.id === id)?.label ?? spelledOut(id);
  const lacking = $derived(terms.filter(({ id }) => !ids.includes(id)));
  const choices = $derived({
    '': 'Choose…',
    ...Object.fromEntries(lacking.map(({ id, label }) => [id, label])),
  });

  function add(words: string) {
    const id = terms.find(({ label }) => label === words)?.id ?? idOf(words);
    return id && !ids.includes(id) && onedit([...ids, id]);
  }
</script>

{#if !disabled || ids.length > 0}
  <div class="stack tight" role="group" aria-label={legend}>
    {#if disabled}
      <span class="hint">{legend}</span>
    {:else if free}
      <Field
        label={adding}
        value=""
        placeholder="Pick or type…"
        suggestions={lacking.map(({ label }) => label)}
        onedit={add}
      />
    {:else}
      <Field label={adding} value="" {choices} onedit={add} />
    {/if}
    {#if ids.length > 0}
      <ul class="row">
        {#each ids as id (id)}
          <li class="row">
            {labelOf(id)}
            {#if !disabled}
              <button
                class="quiet"
                aria-label="Remove {labelOf(id)}"
                onclick={() => onedit(ids.filter((each) => each !== id))}
              >
                <Icon name="x" />
              </button>
            {/if}
          </li>
        {/each}
      </ul>
    {/if}
  </div>
{/if}

<style>
  ul {
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  li {
    gap: 0;
    min-height: 1.5rem;
    padding: 0 var(--space-2);
    border-radius: 1rem;
    background: var(--raised);
    font-size: var(--text-small);
  }
  button {
    width: 1.5rem;
    min-height: 1.5rem;
    margin-right: calc(-1 * var(--space-2));
    padding: 0;
    border-radius: 50%;
    font-size: var(--text-tiny);
  }
</style>

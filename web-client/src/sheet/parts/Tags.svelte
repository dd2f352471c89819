<!-- @component A set of ids, such as conditions, as a row of chips that ends in one to add more. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../icons/Icon.svelte';
  import type { Term } from '../../protocol/generated';
  import { idOf, spelledOut } from '../../protocol/words';
  import Adder from './Adder.svelte';

  interface Props {
    legend: string;
    /** The label of the control that adds one. */
    adding: string;
    ids: string[];
    terms: Term[];
    /** Any word may be typed, and `terms` only suggest. */
    free?: boolean;

    onedit: (ids: string[]) => unknown;
    /** It follows the words of each chip. */
    detail?: Snippet<[id: string, label: string]>;
  }
  let { legend, adding, ids, terms, free, onedit, detail }: Props = $props();

  const labelOf = (id: string) => terms.find((term) => term.id === id)?.label ?? spelledOut(id);

  function add(words: string) {
    const id = terms.find(({ label }) => label === words)?.id ?? idOf(words);
    if (id && !ids.includes(id)) onedit([...ids, id]);
  }
</script>

<div class="tags" role="group" aria-label={legend}>
  <span class="hint">{legend}</span>
  <ul>
    {#each ids as id (id)}
      <li class="tag">
        {labelOf(id)}
        {@render detail?.(id, labelOf(id))}
        <button
          type="button"
          class="quiet"
          aria-label="Remove {labelOf(id)}"
          onclick={() => onedit(ids.filter((each) => each !== id))}
        >
          <Icon name="x" />
        </button>
      </li>
    {/each}
    <li>
      <Adder label={adding} terms={terms.filter(({ id }) => !ids.includes(id))} {free} {add} />
    </li>
  </ul>
</div>

<style>
  .tags {
    display: grid;
    grid-template-columns: 5.5rem 1fr;
    gap: var(--space-2);
    align-items: baseline;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  .tag {
    display: flex;
    align-items: center;
    min-height: 1.75rem;
    padding: 0 0.625rem;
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

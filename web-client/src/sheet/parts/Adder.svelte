<!-- @component A dashed chip, from which one more of something is picked. -->
<script lang="ts">
  import type { Term } from '../../protocol/generated';

  interface Props {
    label: string;
    terms: Term[];
    prompt?: string;
    /** Any word may be typed, and `terms` only suggest. */
    free?: boolean;
    /** It is given the id that was picked, or the words that were typed. */
    add: (choice: string) => unknown;
  }
  let { label, terms, prompt = '+ Add', free, add }: Props = $props();

  const list = $props.id();

  function onchange({ currentTarget }: { currentTarget: HTMLInputElement | HTMLSelectElement }) {
    add(currentTarget.value);
    currentTarget.value = '';
  }
</script>

{#if free}
  <input class="adder" aria-label={label} title={label} placeholder={prompt} {list} {onchange} />
  <datalist id={list}>
    {#each terms as { id, label } (id)}<option value={label}></option>{/each}
  </datalist>
{:else if terms.length > 0}
  <select class="adder" style:--letters={prompt.length} aria-label={label} title={label} {onchange}>
    <option value="">{prompt}</option>
    {#each terms as { id, label } (id)}<option value={id}>{label}</option>{/each}
  </select>
{/if}

<style>
  .adder:enabled,
  .adder:disabled {
    width: calc(2rem + var(--letters, 5) * 0.45rem);
    height: 1.75rem;
    padding: 0 0.625rem;
    border-style: dashed;
    border-radius: 1rem;
    appearance: none;
    background: var(--surface);
    color: var(--muted);
    font-size: var(--text-small);
    cursor: pointer;
  }
  .adder::placeholder {
    color: var(--muted);
  }
  .adder:hover:enabled {
    border-color: var(--accent);
  }
  input.adder:focus {
    width: 9rem;
    color: var(--text);
    cursor: text;
  }
  input:not(:focus)::-webkit-calendar-picker-indicator {
    display: none !important;
  }
</style>

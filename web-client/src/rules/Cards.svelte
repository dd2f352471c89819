<!-- @component Picks one of a few things that each take a sentence to explain. -->
<script lang="ts">
  interface Props {
    label: string;
    cards: { id: string; name: string; description?: string }[];
    chosen: string;
    onpick: (id: string) => unknown;
  }
  let { label, cards, chosen, onpick }: Props = $props();

  const group = $props.id();

  /** The mark moves only once `chosen` has, since a pick may be refused or thought better of. */
  function pick(event: MouseEvent, id: string) {
    event.preventDefault();
    // The browser puts the mark back after this handler, over whatever was drawn meanwhile.
    if (id !== chosen) setTimeout(() => onpick(id));
  }
</script>

<div class="cards" role="radiogroup" aria-label={label}>
  {#each cards as { id, name, description } (id)}
    <label>
      <input
        type="radio"
        name={group}
        checked={id === chosen}
        onclick={(event) => pick(event, id)}
      />
      <strong>{name}</strong>
      <span class="hint">{description}</span>
    </label>
  {/each}
</div>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: var(--space-1);
  }
  label {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: start;
    align-items: center;
    gap: 0 var(--space-2);
    padding: 0.375rem var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunken);
    cursor: pointer;
  }
  label:hover {
    border-color: var(--muted);
  }
  label:has(:checked) {
    border-color: var(--accent-line);
    background: var(--accent-wash);
  }
  input {
    width: 0.875rem;
    height: 0.875rem;
    border: 1.5px solid var(--muted);
    border-radius: 50%;
    appearance: none;
  }
  input:checked {
    border: 4px solid var(--accent);
  }
  strong {
    font-weight: 600;
  }
  .hint {
    grid-column: 2;
  }
  :checked ~ .hint {
    color: var(--text);
  }
</style>

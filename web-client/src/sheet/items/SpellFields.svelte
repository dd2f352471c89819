<script lang="ts">
  import type { StoredSpell } from '../../protocol/generated';
  import IconButton from '../../widgets/IconButton.svelte';
  import Section from '../../widgets/Section.svelte';
  import Adder from '../parts/Adder.svelte';
  import WithCompendium from '../parts/WithCompendium.svelte';
  import NumberField from './NumberField.svelte';

  let { spells = $bindable(), charged }: { spells: StoredSpell[]; charged: boolean } = $props();
</script>

<WithCompendium>
  {#snippet children(compendium)}
    {@const all = compendium.spells.map(({ id, name }) => ({ id, label: name }))}
    <Section title="Spells">
      {#snippet aside()}
        <Adder
          label="Store a spell"
          terms={all
            .filter(({ id }) => !spells.some((spell) => spell.id === id))
            .sort((a, b) => a.label.localeCompare(b.label))}
          add={(id) => spells.push({ id, charges: 1 })}
        />
      {/snippet}
      {#each spells as spell, index (spell.id)}
        {@const name = all.find(({ id }) => id === spell.id)?.label ?? spell.id}
        <div class="row spell" role="group" aria-label={name}>
          <span class="grow">{name}</span>
          {#if charged}<NumberField
              label="Charges"
              placeholder="0"
              bind:value={spell.charges}
            />{/if}
          <IconButton icon="x" label="Remove {name}" onclick={() => spells.splice(index, 1)} />
        </div>
      {:else}
        <p class="hint">It casts each at its lowest level, and without components.</p>
      {/each}
    </Section>
  {/snippet}
</WithCompendium>

<style>
  .spell :global(label.field) {
    flex: none;
    grid-template-columns: auto 4rem;
    align-items: center;
    gap: var(--space-2);
  }
</style>

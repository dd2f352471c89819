<script lang="ts">
  import type { Property, Weapon } from '../../protocol/generated';
  import Section from '../../widgets/Section.svelte';
  import Switch from '../../widgets/Switch.svelte';
  import Adder from '../parts/Adder.svelte';
  import Tags from '../parts/Tags.svelte';
  import WithCompendium from '../parts/WithCompendium.svelte';
  import { properties, termsOf } from '../words';
  import DamageFields from './DamageFields.svelte';
  import NumberField from './NumberField.svelte';

  let { weapon = $bindable() }: { weapon: Weapon } = $props();

  const flies = $derived(weapon.ranged || weapon.properties?.includes('thrown'));
</script>

<Section title="Weapon">
  {#snippet aside()}
    <WithCompendium>
      {#snippet children({ items })}
        {@const weapons = items.filter((item) => item.weapon)}
        <Adder
          label="Take the numbers of a weapon"
          prompt="Counts as…"
          terms={weapons.map(({ name }) => ({ id: name, label: name }))}
          add={(chosen) => {
            const model = weapons.find(({ name }) => name === chosen)?.weapon;
            weapon = { ...structuredClone(model), magic: weapon.magic };
          }}
        />
      {/snippet}
    </WithCompendium>
  {/snippet}
  {#if weapon.damage}<div class="row"><DamageFields bind:damage={weapon.damage} /></div>{/if}
  <div class="row">
    <label class="field grow">
      In two hands<input placeholder="The same" bind:value={weapon.versatile} />
    </label>
    <NumberField
      label="Magic bonus"
      min={null}
      placeholder="Not magical"
      bind:value={weapon.magic}
    />
  </div>
  <Tags
    legend="Properties"
    adding="Add a property"
    ids={weapon.properties ?? []}
    terms={termsOf(properties)}
    onedit={(ids) => (weapon.properties = ids as Property[])}
  />
  <Switch label="Proficient" on={!weapon.unskilled} onedit={(on) => (weapon.unskilled = !on)} />
  <Switch label="Ranged" on={!!weapon.ranged} onedit={(on) => (weapon.ranged = on)} />
  {#if flies}
    <div class="row">
      <NumberField label="Range, ft" required bind:value={weapon.range} />
      <NumberField label="Long range, ft" bind:value={weapon.long_range} />
      <label class="field grow">
        Ammunition<input placeholder="None" bind:value={weapon.ammunition} />
      </label>
    </div>
  {/if}
</Section>

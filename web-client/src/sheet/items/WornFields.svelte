<!-- @component What an item does for whoever has it equipped. -->
<script lang="ts">
  import type { Influence, Modifiers } from '../../protocol/generated';
  import { senses } from '../../protocol/words';
  import { useDesk } from '../../table/desk.svelte';
  import Section from '../../widgets/Section.svelte';
  import Switch from '../../widgets/Switch.svelte';
  import Tags from '../parts/Tags.svelte';
  import { damageTypes, gaits, matters, termsOf } from '../words';
  import Amounts from './Amounts.svelte';
  import DamageFields from './DamageFields.svelte';
  import NumberField from './NumberField.svelte';

  let { worn = $bindable() }: { worn: Influence } = $props();

  const { store } = useDesk();
  const { conditions } = $derived(store.view.table);
  const rolls = matters.filter(({ rolled }) => rolled);
  const damage = termsOf(damageTypes);
  const lists = $derived([
    ['advantage', 'Advantage', 'Add an advantage', rolls],
    ['disadvantage', 'Disadvantage', 'Add a disadvantage', rolls],
    ['resistances', 'Resists', 'Add a resistance', damage],
    ['immunities', 'Immune to', 'Add an immunity', damage],
    ['absorbs', 'Absorbs', 'Absorb a type of damage', damage],
    ['condition_immunities', 'Cannot be', 'Be immune to a condition', conditions],
  ] as const);

  const modify = (values: Modifiers) => (worn.modifiers = { ...worn.modifiers, ...values });
</script>

<Section title="While it is equipped">
  <Amounts
    legend="Bonuses"
    adding="Add a bonus"
    terms={matters}
    amounts={worn.modifiers?.bonuses}
    usual="1"
    onedit={(bonuses) => modify({ bonuses })}
  />
  {#each lists as [field, legend, adding, terms] (field)}
    <Tags
      {legend}
      {adding}
      {terms}
      ids={worn.modifiers?.[field] ?? []}
      onedit={(ids) => modify({ [field]: ids })}
    />
  {/each}
  <Tags
    legend="Conditions"
    adding="Give its wearer a condition"
    terms={conditions}
    ids={worn.conditions ?? []}
    onedit={(ids) => (worn.conditions = ids)}
  />
  <Amounts
    legend="Senses"
    adding="Give a sense"
    terms={Object.entries(senses).map(([id, label]) => ({ id, label }))}
    amounts={worn.senses}
    usual={60}
    onedit={(ranges) => (worn.senses = ranges)}
  />
  <Amounts
    legend="Speeds"
    adding="Give a speed"
    terms={termsOf(gaits)}
    amounts={worn.speeds}
    usual={30}
    onedit={(speeds) => (worn.speeds = speeds)}
  />
  <Switch
    label="It sheds light"
    on={!!worn.light}
    onedit={(on) => (worn.light = on ? { bright: 20, dim: 20, color: '#fff6e6' } : undefined)}
  />
  {#if worn.light}
    <div class="row">
      <NumberField label="Bright, ft" required bind:value={worn.light.bright} />
      <NumberField label="Then dim, ft" required bind:value={worn.light.dim} />
      <label class="field grow">Colour<input type="color" bind:value={worn.light.color} /></label>
    </div>
  {/if}
  <Switch
    label="It adds to weapon hits"
    on={!!worn.extra_damage}
    onedit={(on) => (worn.extra_damage = on ? { formula: '1d6', type: 'fire' } : undefined)}
  />
  {#if worn.extra_damage}
    <div class="row"><DamageFields label="Extra damage" bind:damage={worn.extra_damage} /></div>
  {/if}
</Section>

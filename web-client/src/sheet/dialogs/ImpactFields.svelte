<!-- @component The damage and conditions of a hit or of a failed save. -->
<script lang="ts">
  import type { Impact } from '../../protocol/generated';
  import { spelledOut } from '../../protocol/words';
  import { useDesk } from '../../table/desk.svelte';
  import IconButton from '../../widgets/IconButton.svelte';
  import SmallButton from '../parts/SmallButton.svelte';
  import Tags from '../parts/Tags.svelte';
  import { damageTypes } from '../words';

  let { impact = $bindable() }: { impact: Impact } = $props();

  const { store } = useDesk();
  const addDamage = () =>
    (impact.damage = [...(impact.damage ?? []), { formula: '1d6', type: 'fire' }]);
</script>

{#each impact.damage ?? [] as damage, index (damage)}
  <div class="row line">
    <label class="field grow">Damage<input required bind:value={damage.formula} /></label>
    <label class="field grow">
      Damage type
      <select bind:value={damage.type}>
        {#if !damage.type}<option value={undefined}>The weapon’s</option>{/if}
        {#each damageTypes as type (type)}<option value={type}>{spelledOut(type)}</option>{/each}
      </select>
    </label>
    <IconButton
      icon="x"
      label="Remove this damage"
      onclick={() => impact.damage?.splice(index, 1)}
    />
  </div>
{/each}
<div class="row spread">
  <Tags
    legend="Conditions"
    adding="Condition, until it is removed"
    ids={impact.conditions ?? []}
    terms={store.view.table.conditions}
    onedit={(conditions) => (impact.conditions = conditions)}
  />
  <SmallButton icon="plus" onclick={addDamage}>More damage</SmallButton>
</div>
{#if impact.influence}
  <div class="row spread">
    <span class="hint">It also leaves an effect: {impact.influence.name}.</span>
    <IconButton
      icon="x"
      label="Remove this effect"
      onclick={() => (impact.influence = undefined)}
    />
  </div>
{/if}

<style>
  .line {
    align-items: end;
  }
</style>

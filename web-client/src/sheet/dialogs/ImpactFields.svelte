<!-- @component The damage and conditions of a hit or of a failed save. -->
<script lang="ts">
  import type { Impact } from '../../protocol/generated';
  import { useDesk } from '../../table/desk.svelte';
  import IconButton from '../../widgets/IconButton.svelte';
  import SmallButton from '../../widgets/SmallButton.svelte';
  import DamageFields from '../items/DamageFields.svelte';
  import Tags from '../parts/Tags.svelte';

  let { impact = $bindable() }: { impact: Impact } = $props();

  const { store } = useDesk();
  const addDamage = () =>
    (impact.damage = [...(impact.damage ?? []), { formula: '1d6', type: 'fire' }]);
</script>

{#each impact.damage ?? [] as damage, index (damage)}
  <div class="row line">
    {#if impact.damage?.[index]}<DamageFields bind:damage={impact.damage[index]} />{/if}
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

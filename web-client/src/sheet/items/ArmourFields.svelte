<script lang="ts">
  import type { Armour } from '../../protocol/generated';
  import Section from '../../widgets/Section.svelte';
  import Switch from '../../widgets/Switch.svelte';
  import NumberField from './NumberField.svelte';

  let { armour = $bindable() }: { armour: Armour } = $props();
</script>

<Section title="Armour">
  <div class="row">
    <NumberField
      label={armour.shield ? 'Bonus to AC' : 'Its AC'}
      required
      bind:value={armour.armour_class}
    />
    {#if !armour.shield}
      <NumberField label="Most Dexterity" placeholder="Any" bind:value={armour.most_dexterity} />
    {/if}
  </div>
  <Switch label="A shield" on={!!armour.shield} onedit={(on) => (armour.shield = on)} />
  <Switch
    label="Disadvantage on Stealth"
    on={!!armour.noisy}
    onedit={(on) => (armour.noisy = on)}
  />
</Section>

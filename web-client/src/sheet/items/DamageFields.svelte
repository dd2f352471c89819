<script lang="ts">
  import type { Damage } from '../../protocol/generated';
  import { spelledOut } from '../../protocol/words';
  import { damageTypes } from '../words';

  let { label = 'Damage', damage = $bindable() }: { label?: string; damage: Damage } = $props();
</script>

<label class="field grow">{label}<input required bind:value={damage.formula} /></label>
<label class="field grow">
  Damage type
  <select bind:value={damage.type}>
    {#if !damage.type}<option value={undefined}>The weapon’s</option>{/if}
    {#each damageTypes as type (type)}<option value={type}>{spelledOut(type)}</option>{/each}
  </select>
</label>

<script lang="ts">
  import { useDesk } from '../table/desk.svelte';
  import type { LightFields } from '../tools/toolbox.svelte';
  import Field from '../widgets/Field.svelte';

  interface Props {
    fields: LightFields;
    onedit: (edit: Partial<LightFields>) => unknown;
  }
  let { fields, onedit }: Props = $props();

  const { store } = useDesk();
</script>

<div class="row presets" role="group" aria-label="Kinds of light">
  {#each store.view.table.light_sources as { id, label, bright, dim, color } (id)}
    <button onclick={() => onedit({ bright, dim, color })}>{label}</button>
  {/each}
</div>
<div class="pairs">
  <Field
    label="Bright, ft"
    value={fields.bright}
    step={5}
    onedit={(bright) => onedit({ bright })}
  />
  <Field label="Then dim, ft" value={fields.dim} step={5} onedit={(dim) => onedit({ dim })} />
</div>
<Field
  label="Colour"
  type="color"
  value={fields.color ?? '#ffffff'}
  onedit={(color) => onedit({ color })}
/>

<style>
  .presets {
    flex-wrap: wrap;
  }
</style>

<script lang="ts">
  import { areaKinds } from '../protocol/words';
  import type { AreaFields } from '../tools/drafts.svelte';
  import Field from '../widgets/Field.svelte';
  import Switch from '../widgets/Switch.svelte';

  interface Props {
    fields: AreaFields;
    onedit: (edit: Partial<AreaFields>) => unknown;
  }
  let { fields, onedit }: Props = $props();

  const usualDepth = 100;
  const kinds = Object.fromEntries(Object.entries(areaKinds).map(([id, { label }]) => [id, label]));
</script>

<div class="stack tight">
  <Field label="Kind" value={fields.kind} choices={kinds} onedit={(kind) => onedit({ kind })} />
  <p class="hint">{areaKinds[fields.kind].effect}</p>
</div>
<div class="pairs">
  <Field
    label="Height, ft"
    type="number"
    step={5}
    placeholder="To the ceiling"
    value={String(fields.height || '')}
    onedit={(feet) => onedit({ height: Number(feet) })}
  />
  {#if fields.kind === 'mist'}
    <Field
      label="Depth, ft"
      step={10}
      value={fields.depth ?? usualDepth}
      onedit={(depth) => onedit({ depth })}
    />
  {/if}
</div>
<Switch
  label="Illusory"
  hint="It fools only sight, and not truesight."
  on={fields.illusory ?? false}
  onedit={(illusory) => onedit({ illusory })}
/>

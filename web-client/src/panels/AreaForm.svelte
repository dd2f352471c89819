<script lang="ts">
  import { areaKinds, isGround, usualPitDepth } from '../protocol/words';
  import type { AreaFields } from '../tools/drafts.svelte';
  import Field from '../widgets/Field.svelte';
  import OptionalNumber from '../widgets/OptionalNumber.svelte';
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
{#if fields.kind === 'pit'}
  <div class="pairs">
    <Field
      label="Depth, ft"
      step={5}
      value={fields.height || usualPitDepth}
      onedit={(height) => onedit({ height })}
    />
  </div>
{:else if !isGround(fields.kind)}
  <div class="pairs">
    <OptionalNumber
      label="Height, ft"
      step={5}
      placeholder="To the ceiling"
      value={fields.height || undefined}
      onedit={(height = 0) => onedit({ height })}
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
{/if}

<!-- @component Shows the first selected wall's properties, and changes one at a time in them all. -->
<script lang="ts">
  import type * as wire from '../protocol/generated';
  import { coverGrades } from '../protocol/words';
  import Field from '../widgets/Field.svelte';
  import OptionalNumber from '../widgets/OptionalNumber.svelte';
  import Switch from '../widgets/Switch.svelte';
  import BarrierFields from './BarrierFields.svelte';
  import { useEditor } from './use-editor';
  import { amended } from './wall-edits';

  let { properties }: { properties: wire.WallProperties } = $props();

  const { bench } = useEditor();
  const movements: Record<wire.WallMovement, string> = {
    passes: 'Passes',
    difficult: 'Costs 5 ft more',
    'stops-walkers': 'Only fliers pass',
    stops: 'Stopped',
  };
  const sounds: Record<wire.WallSound, string> = {
    passes: 'Passes',
    muffles: 'Muffled',
    stops: 'Stopped',
  };
  const stopping: Record<wire.Cover, string> = {
    none: 'Passes',
    half: 'Half stopped',
    'three-quarters': 'Three-quarters stopped',
    total: 'Stopped',
  };
  const barriers = [
    { line: 'sight', label: 'Sight', grades: stopping },
    { line: 'light', label: 'Light', grades: stopping },
    { line: 'cover', label: 'Cover', grades: coverGrades },
  ] as const;
  const sides = { both: 'Both sides', left: 'One side', right: 'The other side' };

  const amend = (change: (was: wire.WallProperties) => wire.WallProperties) =>
    bench.edit(amended(bench.selectedWalls, bench.presets, change));
  const set = (edit: Partial<wire.WallProperties>) => amend((was) => ({ ...was, ...edit }));
</script>

<div class="pairs">
  <Field
    label="Movement"
    value={properties.movement}
    choices={movements}
    onedit={(movement) => set({ movement })}
  />
  <Field
    label="Sound"
    value={properties.sound}
    choices={sounds}
    onedit={(sound) => set({ sound })}
  />
</div>
{#each barriers as { line, label, grades } (line)}
  <BarrierFields
    {label}
    {grades}
    barrier={properties[line]}
    onedit={(edit) => amend((was) => ({ ...was, [line]: { ...was[line], ...edit } }))}
  />
{/each}
<div class="pairs">
  <Field
    label="Works from"
    value={properties.only_from ?? 'both'}
    choices={sides}
    onedit={(side) => set({ only_from: side === 'both' ? undefined : side })}
  />
  <OptionalNumber
    label="Height, ft"
    step={5}
    placeholder="To the ceiling"
    value={properties.height}
    onedit={(feet) => set({ height: feet || undefined })}
  />
</div>
{#if properties.only_from}<p class="hint">It stops what comes from the side of its arrow.</p>{/if}
<Switch
  label="Illusory"
  hint="Truesight sees through it."
  on={properties.illusory ?? false}
  onedit={(illusory) => set({ illusory: illusory || undefined })}
/>

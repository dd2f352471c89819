<script lang="ts">
  import type { LightSource } from '../protocol/generated';
  import { bearing } from '../protocol/geometry';
  import { useDesk } from '../table/desk.svelte';
  import { allRound, type LightFields } from '../tools/drafts.svelte';
  import Field from '../widgets/Field.svelte';

  interface Props {
    fields: LightFields;
    onedit: (edit: Partial<LightFields>) => unknown;
  }
  let { fields, onedit }: Props = $props();

  const { store } = useDesk();
  const daylight = { id: 'daylight', label: 'Daylight', bright: 60, dim: 60, color: '#fff6e6' };
  const colours = {
    Firelight: '#ffb45c',
    Embers: '#ff6a3d',
    Moonlight: '#a9c8ff',
    Witchfire: '#7dff9e',
    Arcane: '#c08cff',
    White: '#ffffff',
  };
  const presets: LightSource[] = $derived([...store.view.table.light_sources, daylight]);
  const cone = $derived(fields.cone ?? { facing: 0, width: allRound });

  function matches({ bright, dim, cone: width = allRound }: LightSource) {
    return bright === fields.bright && dim === fields.dim && width === cone.width;
  }

  function adopt({ bright, dim, color, cone: width = allRound }: LightSource) {
    onedit({ bright, dim, color, cone: { ...cone, width } });
  }
</script>

<div class="chips" role="group" aria-label="Kinds of light">
  {#each presets as preset (preset.id)}
    <button aria-pressed={matches(preset)} onclick={() => adopt(preset)}>{preset.label}</button>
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
  <Field
    label="Spread, degrees"
    value={cone.width}
    step={15}
    onedit={(width) => onedit({ cone: { ...cone, width } })}
  />
  {#if cone.width < allRound}
    <Field
      label="Facing, from north"
      value={cone.facing}
      step={15}
      onedit={(degrees) => onedit({ cone: { ...cone, facing: bearing(degrees) } })}
    />
  {/if}
</div>
<div class="row colours">
  <div class="own">
    <Field
      label="Colour"
      type="color"
      value={fields.color ?? '#ffffff'}
      onedit={(color) => onedit({ color })}
    />
  </div>
  {#each Object.entries(colours) as [name, color] (name)}
    <button
      class="swatch"
      title={name}
      aria-label={name}
      aria-pressed={fields.color === color}
      style:background={color}
      onclick={() => onedit({ color })}
    ></button>
  {/each}
</div>

<style>
  .colours {
    flex-wrap: wrap;
    align-items: end;
  }
  .own {
    width: 3.5rem;
  }
  .swatch {
    width: 1.75rem;
    min-height: 1.75rem;
    margin-bottom: var(--space-1);
    padding: 0;
    border-radius: 50%;
  }
  .swatch[aria-pressed='true'] {
    box-shadow:
      0 0 0 2px var(--surface),
      0 0 0 4px var(--text);
  }
</style>

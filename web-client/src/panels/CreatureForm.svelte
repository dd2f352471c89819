<!-- @component What perception needs to know of a creature, before or after it is placed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { CreatureEdit, Token } from '../protocol/generated';
  import { bearing } from '../protocol/geometry';
  import { sides, sizes } from '../protocol/words';
  import Conditions from '../rules/Conditions.svelte';
  import FieldTiles from '../sheet/parts/FieldTiles.svelte';
  import Senses from '../sheet/parts/Senses.svelte';
  import { useDesk } from '../table/desk.svelte';
  import type { CreatureFields } from '../tools/drafts.svelte';
  import Field from '../widgets/Field.svelte';
  import Section from '../widgets/Section.svelte';
  import SecretsForm from './SecretsForm.svelte';

  interface Props {
    fields: CreatureFields;
    /** Absent until it is placed. */
    token?: Token;
    onedit: (edit: CreatureEdit) => unknown;
    /** What else ails it, beside its conditions. */
    children?: Snippet;
  }
  let { fields, token, onedit, children }: Props = $props();

  const { store } = useDesk();
  const table = $derived(store.view.table);
  const disabled = $derived(!store.isDm);
  const lights = $derived.by(() => {
    const sources = table.light_sources.map(({ id, label, bright, dim }) => {
      return [id, `${label} (${bright} ft, then ${dim} dim)`];
    });
    return { '': 'None', ...Object.fromEntries(sources) };
  });
  const aimsLight = $derived(
    table.light_sources.some(({ id, cone }) => id === fields.light && cone),
  );

  /** The props of a Field for one member. */
  function bound<Key extends keyof CreatureFields>(key: Key) {
    return { value: fields[key], onedit: (value: CreatureFields[Key]) => onedit({ [key]: value }) };
  }
</script>

<Section title="Condition">
  <Conditions ids={fields.conditions} {token} {onedit} />
  {@render children?.()}
</Section>

<Section title="Senses and speech">
  <Senses {fields} {onedit}>
    <Field label="Perception" {...bound('perception')} />
    <Field label="Stealth" {disabled} {...bound('stealth')} />
  </Senses>
</Section>

<Section title="On the map">
  <FieldTiles>
    <Field label="Side" choices={sides} {...bound('side')} />
    <Field label="Size" choices={sizes} {...bound('size')} />
    <Field label="Elevation, ft" step={5} {disabled} {...bound('elevation')} />
  </FieldTiles>
  <FieldTiles>
    {#if !store.isSimple}<Field label="Carried light" choices={lights} {...bound('light')} />{/if}
    {#if aimsLight && !store.isSimple}
      <Field
        label="Facing, degrees from north"
        step={45}
        value={fields.facing}
        onedit={(degrees) => onedit({ facing: bearing(degrees) })}
      />
    {/if}
  </FieldTiles>
  {#if !store.isDm && !store.onlyWatches}
    <p class="hint">
      Your DM is asked before its side, size, Perception, senses, traits or languages change.
    </p>
  {/if}
</Section>

{#if store.isDm}<Section title="Secrets"><SecretsForm {fields} {onedit} /></Section>{/if}

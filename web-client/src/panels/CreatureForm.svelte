<script lang="ts">
  import Portrait from '../icons/Portrait.svelte';
  import type { CreatureEdit } from '../protocol/generated';
  import { bearing } from '../protocol/geometry';
  import { senses, sides, sizes, spelledOut } from '../protocol/words';
  import { useDesk } from '../table/desk.svelte';
  import type { CreatureFields } from '../tools/drafts.svelte';
  import Field from '../widgets/Field.svelte';
  import IconPicker from '../widgets/IconPicker.svelte';
  import IdList from '../widgets/IdList.svelte';
  import KeenSenses from './KeenSenses.svelte';
  import SecretsForm from './SecretsForm.svelte';

  interface Props {
    fields: CreatureFields;
    onedit: (edit: CreatureEdit) => unknown;
  }
  let { fields, onedit }: Props = $props();

  const { store } = useDesk();
  const usualRange = 60;
  let pickingIcon = $state(false);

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
  const lacking = $derived(Object.entries(senses).filter(([sense]) => !fields.senses[sense]));

  const languages = $derived.by(() => {
    const spoken = Object.values(store.view.tokens).flatMap(({ sheet }) => sheet?.languages ?? []);
    return [...new Set(['common', ...spoken])].map((id) => ({ id, label: spelledOut(id) }));
  });

  /** The props of a Field for one member. */
  function bound<Key extends keyof CreatureFields>(key: Key) {
    return { value: fields[key], onedit: (value: CreatureFields[Key]) => onedit({ [key]: value }) };
  }

  function setSense(sense: string, range: number) {
    const all = Object.entries({ ...fields.senses, [sense]: range });
    return onedit({ senses: Object.fromEntries(all.filter(([, feet]) => feet !== 0)) });
  }
</script>

<div class="row">
  <button
    class="quiet portrait"
    title="Change the icon"
    aria-label="Change the icon"
    aria-expanded={pickingIcon}
    onclick={() => (pickingIcon = !pickingIcon)}
  >
    <Portrait icon={fields.icon} side={fields.side} object={fields.object} size={58} />
  </button>
  <div class="grow"><Field label="Name" {disabled} {...bound('name')} /></div>
</div>
{#if pickingIcon}<IconPicker chosen={fields.icon} onchoose={(icon) => onedit({ icon })} />{/if}
{#if !store.isDm && !store.onlyWatches}
  <p class="hint">
    Your DM is asked before its side, size, Perception, senses, traits or languages change.
  </p>
{/if}

<div class="pairs">
  <Field label="Side" choices={sides} {...bound('side')} />
  <Field label="Size" choices={sizes} {...bound('size')} />
</div>
<div class="pairs triples">
  <Field label="Stealth" {disabled} {...bound('stealth')} />
  <Field label="Perception" {...bound('perception')} />
  <Field label="Elevation, ft" step={5} {disabled} {...bound('elevation')} />
</div>

<IdList
  legend="Conditions"
  adding="Add a condition"
  ids={fields.conditions}
  terms={table.conditions}
  {disabled}
  onedit={(conditions) => onedit({ conditions })}
/>
{#if store.isDm}
  <h2 class="overline">Secrets</h2>
  <SecretsForm {fields} {onedit} />
{/if}

<h2 class="overline">Light, senses and speech</h2>
{#if !store.isSimple}<Field label="Carried light" choices={lights} {...bound('light')} />{/if}
{#if aimsLight && !store.isSimple}
  <Field
    label="Facing, degrees from north"
    step={45}
    value={fields.facing}
    onedit={(degrees) => onedit({ facing: bearing(degrees) })}
  />
{/if}

<div class="pairs">
  {#each Object.entries(fields.senses) as [sense, range] (sense)}
    <Field
      label="{senses[sense]}, ft"
      value={range}
      step={5}
      onedit={(feet) => setSense(sense, feet)}
    />
  {/each}
  {#if lacking.length > 0}
    <Field
      label="Add a sense"
      value=""
      choices={{ '': 'Choose…', ...Object.fromEntries(lacking) }}
      onedit={(sense: string) => setSense(sense, usualRange)}
    />
  {/if}
</div>

<div class="pairs">
  <IdList
    legend="Traits"
    adding="Add a trait"
    free
    ids={fields.traits}
    terms={table.traits}
    onedit={(traits) => onedit({ traits })}
  />
  <IdList
    legend="Languages"
    adding="Add a language"
    free
    ids={fields.languages}
    terms={languages}
    onedit={(languages) => onedit({ languages })}
  />
</div>
{#if fields.traits.some((trait) => trait.startsWith('keen-'))}<KeenSenses />{/if}

<style>
  .portrait {
    padding: 0;
    border-radius: 50%;
    color: var(--text);
  }
  h2 {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
  .triples {
    grid-template-columns: repeat(3, 1fr);
  }
</style>

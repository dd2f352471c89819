<script lang="ts">
  import { tokenIcons } from '../icons/names';
  import Portrait from '../icons/Portrait.svelte';
  import type { CreatureEdit } from '../protocol/generated';
  import { senses, sides, sizes, spelledOut } from '../protocol/words';
  import { useDesk } from '../table/desk.svelte';
  import type { CreatureFields } from '../tools/toolbox.svelte';
  import Field from '../widgets/Field.svelte';
  import Switch from '../widgets/Switch.svelte';

  interface Props {
    fields: CreatureFields;
    onedit: (edit: CreatureEdit) => unknown;
  }
  let { fields, onedit }: Props = $props();

  const { store } = useDesk();
  const usualRange = 60;
  let pickingIcon = $state(false);

  const disabled = $derived(!store.isDm);
  const lights = $derived.by(() => {
    const sources = store.view.table.light_sources.map(({ id, label, bright, dim }) => {
      return [id, `${label} (${bright} ft, then ${dim} dim)`];
    });
    return { '': 'None', ...Object.fromEntries(sources) };
  });
  const lacking = $derived(Object.entries(senses).filter(([sense]) => !fields.senses[sense]));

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
    <Portrait icon={fields.icon} side={fields.side} size={58} />
  </button>
  <div class="grow"><Field label="Name" {disabled} {...bound('name')} /></div>
</div>
{#if pickingIcon}
  <div class="icons" role="group" aria-label="Icons">
    {#each tokenIcons as icon (icon)}
      <button
        class="quiet square"
        title={spelledOut(icon)}
        aria-label={spelledOut(icon)}
        aria-pressed={fields.icon === icon}
        onclick={() => onedit({ icon })}
      >
        <Portrait {icon} size={28} />
      </button>
    {/each}
  </div>
{/if}

<div class="pairs">
  <Field label="Side" choices={sides} {disabled} {...bound('side')} />
  <Field label="Size" choices={sizes} {disabled} {...bound('size')} />
</div>
<div class="pairs triples">
  <Field label="Stealth" {disabled} {...bound('stealth')} />
  <Field label="Perception" {disabled} {...bound('perception')} />
  <Field label="Elevation, ft" step={5} {disabled} {...bound('elevation')} />
</div>
<Field label="Carried light" choices={lights} {...bound('light')} />

<div class="pairs">
  {#each Object.entries(fields.senses) as [sense, range] (sense)}
    <Field
      label="{senses[sense]}, ft"
      value={range}
      step={5}
      {disabled}
      onedit={(feet) => setSense(sense, feet)}
    />
  {/each}
  {#if store.isDm && lacking.length > 0}
    <Field
      label="Add a sense"
      value=""
      choices={{ '': 'Choose…', ...Object.fromEntries(lacking) }}
      onedit={(sense: string) => setSense(sense, usualRange)}
    />
  {/if}
</div>

{#if store.isDm}
  <Switch
    label="Veiled"
    hint="No player sees or hears it."
    on={fields.veiled}
    onedit={(veiled) => onedit({ veiled })}
  />
{/if}

<style>
  .portrait {
    padding: 0;
    border-radius: 50%;
    color: var(--text);
  }
  .icons {
    display: grid;
    grid-template-columns: repeat(auto-fill, 2.25rem);
    justify-content: space-between;
  }
  .triples {
    grid-template-columns: repeat(3, 1fr);
  }
</style>

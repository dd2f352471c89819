<!-- @component The part of a creature's sheet that decides what players learn of it. -->
<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import Portrait from '../icons/Portrait.svelte';
  import type { CreatureEdit } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import { hints } from '../table/secrets';
  import type { CreatureFields } from '../tools/drafts.svelte';
  import Field from '../widgets/Field.svelte';
  import OptionalNumber from '../widgets/OptionalNumber.svelte';
  import Switch from '../widgets/Switch.svelte';

  let { fields, onedit }: { fields: CreatureFields; onedit: (edit: CreatureEdit) => unknown } =
    $props();

  const desk = useDesk();
  const ruled = $derived(!desk.store.isSimple);
  const disguise = $derived(fields.disguise?.name ? fields.disguise : undefined);

  /** The props of a Switch for one member. */
  function bound(key: keyof typeof hints) {
    return { hint: hints[key], on: fields[key], onedit: (on: boolean) => onedit({ [key]: on }) };
  }

  function chooseDisguise() {
    desk.dialog = {
      name: 'disguise',
      current: disguise,
      wear: (worn) => onedit({ disguise: worn }),
    };
  }
</script>

<Switch label="Veiled" {...bound('veiled')} />
{#if ruled}
  <Switch label="Silent" {...bound('silent')} />
  {#if fields.side !== 'party'}<Switch label="Idle" {...bound('idle')} />{/if}
  <OptionalNumber
    label="Hiding, with a Stealth total of"
    placeholder="Not hiding"
    value={fields.hiding}
    onedit={(hiding) => onedit({ hiding })}
  />
{/if}
{#if fields.side === 'party'}
  <Switch label="Gone off alone" {...bound('alone')} />
{:else}
  <Field
    label="Name shown to players"
    placeholder={fields.name}
    value={fields.shown_name}
    onedit={(shown_name) => onedit({ shown_name })}
  />
  <button onclick={chooseDisguise}>
    {#if disguise}
      <Portrait {...disguise} size={24} /><span class="clipped">Disguised as {disguise.name}</span>
    {:else}
      <Icon name="drama" />Give it a disguise
    {/if}
  </button>
  <Switch
    label="An object"
    hint="A real statue or chest, which makes no sound."
    on={fields.object}
    onedit={(object) => onedit({ object })}
  />
{/if}

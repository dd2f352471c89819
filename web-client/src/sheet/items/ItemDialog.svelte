<!-- @component Makes or changes an item, from the parts that the shipped ones are made of. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Item, Power } from '../../protocol/generated';
  import FormDialog from '../../widgets/FormDialog.svelte';
  import IconButton from '../../widgets/IconButton.svelte';
  import Section from '../../widgets/Section.svelte';
  import SmallButton from '../../widgets/SmallButton.svelte';
  import PowerDialog from '../dialogs/PowerDialog.svelte';
  import Fold from '../parts/Fold.svelte';
  import Tags from '../parts/Tags.svelte';
  import WithCompendium from '../parts/WithCompendium.svelte';
  import { powerSummary } from '../summaries';
  import { copperInGold } from '../words';
  import ArmourFields from './ArmourFields.svelte';
  import { finishedItem, hasPart, itemParts, togglePart } from './drafting';
  import NumberField from './NumberField.svelte';
  import SpellFields from './SpellFields.svelte';
  import WeaponFields from './WeaponFields.svelte';
  import WornFields from './WornFields.svelte';

  interface Props {
    item: Item;
    /** Resolves to the reason of a refusal. */
    save: (item: Item) => Promise<string | undefined>;
    onclose: () => void;
  }
  let { item, save, onclose }: Props = $props();

  const draft = $state(untrack(() => structuredClone(item)));
  let gold = $state<number | null | undefined>(draft.price && draft.price / copperInGold);
  let editing = $state.raw<{ power: Power; keep: (power: Power) => unknown }>();

  function attempt() {
    const price = gold ? Math.round(gold * copperInGold) : undefined;
    return save(finishedItem({ ...draft, price }, item.name));
  }

  function addPower() {
    editing = {
      power: { id: '', name: '', cost: 'action', magical: true, charges: draft.charges && 1 },
      keep: (power) => (draft.powers = [...(draft.powers ?? []), power]),
    };
  }

  async function keepPower(power: Power) {
    editing?.keep(power);
    return undefined;
  }
</script>

{#snippet powerRow(power: Power, keep: (power: Power) => unknown, remove: () => unknown)}
  <Fold name={power.name} summary={powerSummary(power)}>
    {#snippet aside()}
      <IconButton
        icon="pencil"
        label="Edit {power.name}"
        onclick={() => (editing = { power: $state.snapshot(power), keep })}
      />
      <IconButton icon="x" label="Remove {power.name}" onclick={remove} />
    {/snippet}
  </Fold>
{/snippet}

<FormDialog title={item.name || 'A new item'} {attempt} {onclose}>
  <label class="field">Name<input required bind:value={draft.name} /></label>
  <div class="row">
    <NumberField
      label="Weight of one, lb"
      step="any"
      placeholder="None"
      bind:value={draft.weight}
    />
    <NumberField label="Price of one, gp" step="0.01" placeholder="None" bind:value={gold} />
  </div>
  <div class="chips" role="group" aria-label="It has">
    {#each itemParts as { label, blank } (label)}
      {@const pressed = hasPart(draft, blank)}
      <SmallButton
        icon={pressed ? 'check' : 'plus'}
        {pressed}
        onclick={() => Object.assign(draft, togglePart(draft, blank))}>{label}</SmallButton
      >
    {/each}
  </div>

  {#if draft.weapon}<WeaponFields bind:weapon={draft.weapon} />{/if}
  {#if draft.armour}<ArmourFields bind:armour={draft.armour} />{/if}
  {#if draft.attunement}
    {@const ids = draft.attunement}
    <Section title="Attunement">
      <WithCompendium>
        {#snippet children({ classes })}
          <Tags
            legend={ids.length > 0 ? 'Only by' : 'By any class'}
            adding="Add a class"
            {ids}
            terms={classes.map(({ id, name }) => ({ id, label: name }))}
            onedit={(chosen) => (draft.attunement = chosen)}
          />
        {/snippet}
      </WithCompendium>
    </Section>
  {/if}
  {#if draft.charges}
    <Section title="Charges">
      <div class="row">
        <NumberField label="At most" required min="1" bind:value={draft.charges.most} />
        <NumberField label="Left" required bind:value={draft.charges.left} />
        <label class="field grow">
          Back at dawn<input placeholder="None" bind:value={draft.charges.at_dawn} />
        </label>
      </div>
    </Section>
  {/if}
  {#if draft.worn}<WornFields bind:worn={draft.worn} />{/if}
  {#if draft.powers || draft.power}
    {@const powers = draft.powers ?? []}
    <Section title="Powers">
      {#snippet aside()}
        <SmallButton icon="plus" label="Add a power" onclick={addPower}>Add</SmallButton>
      {/snippet}
      {#if draft.power || powers.length > 0}
        <ul>
          {#if draft.power}
            {@render powerRow(
              draft.power,
              (power) => (draft.power = power),
              () => (draft.power = undefined),
            )}
          {/if}
          {#each powers as power, index (index)}
            {@render powerRow(
              power,
              (edited) => (powers[index] = edited),
              () => powers.splice(index, 1),
            )}
          {/each}
        </ul>
      {:else}
        <p class="hint">An attack, a save or healing, which is offered to whoever has the item.</p>
      {/if}
    </Section>
  {/if}
  {#if draft.spells}<SpellFields bind:spells={draft.spells} charged={!!draft.charges} />{/if}
  {#if draft.flight}
    <Section title="Flight">
      <div class="pairs">
        <NumberField label="Speed, ft" required bind:value={draft.flight.speed} />
        <NumberField label="Carrying up to, lb" required bind:value={draft.flight.light_load} />
        <NumberField label="Laden speed, ft" required bind:value={draft.flight.laden_speed} />
        <NumberField label="Carrying at most, lb" required bind:value={draft.flight.most_load} />
      </div>
    </Section>
  {/if}
  {#if draft.food !== undefined || draft.water !== undefined}
    <Section title="Food or water">
      <div class="row">
        <NumberField label="Days of food" step="any" placeholder="None" bind:value={draft.food} />
        <NumberField label="Gallons" step="any" placeholder="None" bind:value={draft.water} />
      </div>
    </Section>
  {/if}

  <label class="field">
    Text, which is only read<textarea rows="3" bind:value={draft.text}></textarea>
  </label>
</FormDialog>

{#if editing}
  <PowerDialog
    power={editing.power}
    owner={draft}
    save={keepPower}
    onclose={() => (editing = undefined)}
  />
{/if}

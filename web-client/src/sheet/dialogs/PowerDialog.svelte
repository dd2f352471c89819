<!-- @component Edits the common parts of a power, and leaves its other parts as they are. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Impact, Item, Power } from '../../protocol/generated';
  import { spelledOut } from '../../protocol/words';
  import FormDialog from '../../widgets/FormDialog.svelte';
  import Section from '../../widgets/Section.svelte';
  import SmallButton from '../../widgets/SmallButton.svelte';
  import Switch from '../../widgets/Switch.svelte';
  import { withoutBlanks } from '../blanks';
  import NumberField from '../items/NumberField.svelte';
  import { abilities, costs, figures, recharges } from '../words';
  import ImpactFields from './ImpactFields.svelte';

  interface Props {
    power: Power;
    /** The item that has it. */
    owner?: Item;
    save: (power: Power) => Promise<string | undefined>;
    onclose: () => void;
  }
  let { power, owner, save, onclose }: Props = $props();

  const draft = $state(untrack(() => ({ impact: {}, on_failure: {}, ...structuredClone(power) })));
  const parts = {
    attack: ['Attack roll', { bonus: 0 }],
    save: ['Saving throw', { ability: 'dexterity', dc: 10 }],
    area: ['Area', { figure: 'cone', size: 15 }],
    uses: ['Limited uses', { count: 1, recharge: 'long-rest' }],
  } as const;

  function toggle(part: keyof typeof parts) {
    Object.assign(draft, { [part]: draft[part] ? undefined : { ...parts[part][1] } });
  }

  function finished(): Power {
    const { impact, on_failure, ...rest } = withoutBlanks<Power>(draft);
    const kept = (some: Impact = {}) => (Object.values(some).flat().length > 0 ? some : undefined);
    return { ...rest, impact: kept(impact), on_failure: rest.save && kept(on_failure) };
  }
</script>

<FormDialog title={power.name || 'A new power'} attempt={() => save(finished())} {onclose}>
  <div class="pairs">
    <label class="field">Name<input required bind:value={draft.name} /></label>
    <label class="field">
      It takes
      <select bind:value={draft.cost}>
        {#each Object.entries(costs) as [cost, words] (cost)}<option value={cost}>{words}</option
          >{/each}
      </select>
    </label>
  </div>
  <div class="row">
    <label class="field grow"
      >Reach, ft<input type="number" min="0" bind:value={draft.reach} /></label
    >
    <label class="field grow"
      >Range, ft<input type="number" min="0" bind:value={draft.range} /></label
    >
    <label class="field grow"
      >Long range, ft<input type="number" min="0" bind:value={draft.long_range} /></label
    >
  </div>
  {#if owner?.charges}
    <NumberField label="Charges that it costs" placeholder="None" bind:value={draft.charges} />
  {/if}
  {#if owner?.name && (!owner.power || owner.power.id !== power.id)}
    {@const { name } = owner}
    <Switch
      label="It uses up one {draft.uses_up ?? name}"
      on={!!draft.uses_up}
      onedit={(on) => (draft.uses_up = on ? name : undefined)}
    />
  {/if}
  <div class="chips" role="group" aria-label="It has">
    {#each ['attack', 'save', 'area', 'uses'] as const as part (part)}
      {@const pressed = draft[part] !== undefined}
      <SmallButton icon={pressed ? 'check' : 'plus'} {pressed} onclick={() => toggle(part)}
        >{parts[part][0]}</SmallButton
      >
    {/each}
  </div>

  {#if draft.area}
    <div class="pairs">
      <label class="field">
        Shape
        <select bind:value={draft.area.figure}>
          {#each figures as figure (figure)}<option value={figure}>{spelledOut(figure)}</option
            >{/each}
        </select>
      </label>
      <label class="field"
        >Radius, side or length, ft<input
          type="number"
          required
          min="5"
          bind:value={draft.area.size}
        /></label
      >
    </div>
  {/if}
  {#if draft.uses}
    <div class="row">
      <label class="field grow"
        >Uses<input type="number" required min="1" bind:value={draft.uses.count} /></label
      >
      <label class="field grow">
        They come back
        <select bind:value={draft.uses.recharge}>
          {#each Object.entries(recharges) as [recharge, words] (recharge)}<option value={recharge}
              >{words}</option
            >{/each}
        </select>
      </label>
      {#if draft.uses.recharge === 'roll'}
        <label class="field grow"
          >Of at least<input
            type="number"
            min="2"
            max="6"
            placeholder="6"
            bind:value={draft.uses.least_roll}
          /></label
        >
      {/if}
    </div>
  {/if}

  {#if draft.attack || !draft.save || Object.keys(draft.impact).length > 0}
    <Section title={draft.attack ? 'On a hit' : 'What it does'}>
      <div class="pairs">
        {#if draft.attack}
          <label class="field"
            >Bonus to hit<input type="number" required bind:value={draft.attack.bonus} /></label
          >
        {:else}
          <label class="field"
            >Healing<input placeholder="None" bind:value={draft.impact.healing} /></label
          >
          <label class="field"
            >Temporary hit points<input
              placeholder="None"
              bind:value={draft.impact.temporary_hit_points}
            /></label
          >
        {/if}
      </div>
      <ImpactFields bind:impact={draft.impact} />
    </Section>
  {/if}
  {#if draft.save}
    <Section title="On a failed save">
      <div class="pairs">
        <label class="field">
          Ability
          <select bind:value={draft.save.ability}>
            {#each abilities as ability (ability)}<option value={ability}
                >{spelledOut(ability)}</option
              >{/each}
          </select>
        </label>
        <label class="field"
          >DC<input type="number" required min="0" bind:value={draft.save.dc} /></label
        >
      </div>
      <ImpactFields bind:impact={draft.on_failure} />
      <label class="row spread">
        Success takes half of the damage
        <input type="checkbox" role="switch" bind:checked={draft.save.halves} />
      </label>
    </Section>
  {/if}

  <label class="field">
    Text, which is only read<textarea rows="3" bind:value={draft.text}></textarea>
  </label>
</FormDialog>

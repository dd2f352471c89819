<!-- @component What seldom changes: class and level, Hit Dice, speeds, defences and notes. -->
<script lang="ts">
  import type { Defences, HitDice, Statistics } from '../../protocol/generated';
  import { spelledOut } from '../../protocol/words';
  import { useDesk } from '../../table/desk.svelte';
  import Field from '../../widgets/Field.svelte';
  import OptionalNumber from '../../widgets/OptionalNumber.svelte';
  import Section from '../../widgets/Section.svelte';
  import { override, setEntry } from '../changes';
  import type { Subject } from '../editor';
  import DerivedTile from '../parts/DerivedTile.svelte';
  import FieldTiles from '../parts/FieldTiles.svelte';
  import Numeral from '../parts/Numeral.svelte';
  import Pips from '../parts/Pips.svelte';
  import Tags from '../parts/Tags.svelte';
  import Tile from '../parts/Tile.svelte';
  import WithCompendium from '../parts/WithCompendium.svelte';
  import { choicesOf, damageDefences, damageTypes, gaits, kinds, termsOf } from '../words';

  let { subject }: { subject: Subject } = $props();

  const { store } = useDesk();
  const { statistics, editor, play } = $derived(subject);
  const dice = $derived(subject.derived.hit_dice);
  const kind = $derived(statistics.kind ?? 'humanoid');
  const damageTerms = termsOf(damageTypes);
  const usualDie = 8;

  const set = (values: Statistics) => editor.edit(() => values);
  const defend = (values: Defences) =>
    editor.edit(({ defences }) => ({ defences: { ...defences, ...values } }));

  function setDice(part: keyof HitDice, value: number | undefined) {
    const had = { count: dice.count || 1, sides: dice.sides || usualDie };
    return editor.edit(override({ hit_dice: value ? { ...had, [part]: value } : undefined }));
  }
</script>

<div class="stack tight">
  <FieldTiles>
    <WithCompendium>
      {#snippet children({ classes })}
        <Field
          label="Class"
          value={statistics.character_class ?? ''}
          choices={choicesOf(
            classes.map(({ id }) => id),
            'None',
          )}
          onedit={(id) => set({ character_class: id || undefined })}
        />
      {/snippet}
    </WithCompendium>
    <Field label="Level" value={statistics.level ?? 1} onedit={(level) => set({ level })} />
    {#if statistics.character_class}
      <OptionalNumber
        label="XP"
        placeholder="By level"
        value={statistics.experience}
        onedit={(experience) => set({ experience })}
      />
    {/if}
  </FieldTiles><FieldTiles
    ><Field
      label="Type"
      value={kind}
      choices={choicesOf([...kinds, kind])}
      onedit={(kind) => set({ kind })}
    />
    <OptionalNumber
      label="Weight, lb"
      placeholder="Usual"
      value={statistics.weight}
      onedit={(weight) => set({ weight })}
    />
    {#if store.isDm}
      <Field
        label="Challenge"
        placeholder="None"
        value={statistics.challenge ?? ''}
        onedit={(challenge) => set({ challenge: challenge.trim() || undefined })}
      />
    {/if}
  </FieldTiles>
  <div class="tiles">
    <Tile caption="Hit Dice">
      <Numeral
        label="Number of Hit Dice"
        value={dice.count}
        onedit={(count) => setDice('count', count)}
      />d<Numeral
        label="Sides of Hit Dice"
        value={dice.sides}
        overridden={statistics.overrides?.hit_dice !== undefined}
        onedit={(sides) => setDice('sides', sides)}
      />
    </Tile>
    {#if !play}
      <DerivedTile {subject} field="proficiency" label="Proficiency" bonus />
    {:else if dice.count > 0}
      <Tile caption="Hit Dice left">
        <Pips
          label="Hit Dice left"
          full={dice.count - play.vitals.hit_dice_spent}
          count={dice.count}
          onstep={(by) => play.setVitals((now) => ({ hit_dice_spent: now.hit_dice_spent - by }))}
        />
      </Tile>
    {/if}
  </div>
</div>

<Section title="Notes">
  <textarea
    aria-label="Its notes"
    rows="5"
    placeholder="Background, quests, debts…"
    value={statistics.notes ?? ''}
    onchange={({ currentTarget }) => set({ notes: currentTarget.value || undefined })}
  ></textarea>
</Section>

<Section title="Other speeds">
  <div class="tiles">
    {#each gaits.slice(1) as gait (gait)}
      <Tile caption={spelledOut(gait)}>
        <Numeral
          label="{spelledOut(gait)} speed"
          value={statistics.speeds?.[gait] ?? 0}
          onedit={(feet) => editor.edit(setEntry('speeds', gait, feet || undefined))}
        />
      </Tile>
    {/each}
  </div>
</Section>

<Section title="Defences">
  {#each damageDefences as [field, legend, adding] (field)}
    <Tags
      {legend}
      {adding}
      ids={statistics.defences?.[field] ?? []}
      terms={damageTerms}
      onedit={(types) => defend({ [field]: types })}
    />
  {/each}
  <Tags
    legend="Condition immunities"
    adding="Be immune to a condition"
    ids={statistics.defences?.conditions ?? []}
    terms={store.view.table.conditions}
    onedit={(conditions) => defend({ conditions })}
  />
</Section>

<script lang="ts">
  import Icon from '../../icons/Icon.svelte';
  import type { KnownSpell, Spell } from '../../protocol/generated';
  import Empty from '../../widgets/Empty.svelte';
  import Field from '../../widgets/Field.svelte';
  import Section from '../../widgets/Section.svelte';
  import SmallButton from '../../widgets/SmallButton.svelte';
  import { override, withCount } from '../changes';
  import SpellFinder from '../dialogs/SpellFinder.svelte';
  import type { Subject } from '../editor';
  import DerivedTile from '../parts/DerivedTile.svelte';
  import Fold from '../parts/Fold.svelte';
  import Numeral from '../parts/Numeral.svelte';
  import Pips from '../parts/Pips.svelte';
  import SpellText from '../parts/SpellText.svelte';
  import UsePips from '../parts/UsePips.svelte';
  import WithCompendium from '../parts/WithCompendium.svelte';
  import { spellSummary } from '../summaries';
  import { abilities, choicesOf, spellLevel } from '../words';

  let { subject }: { subject: Subject } = $props();

  const levels = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
  const { statistics, editor, play } = $derived(subject);
  const { slots } = $derived(subject.derived);
  const known = $derived(statistics.spells ?? []);
  let finding = $state(false);

  function knownOf(spells: Spell[], level: number) {
    return spells.flatMap((spell) => {
      const how = spell.level === level && known.find(({ id }) => id === spell.id);
      return how ? [{ spell, how }] : [];
    });
  }

  function ways({ per_day }: KnownSpell) {
    const daily = [1, 2, 3, per_day ?? 1].map((times) => [`daily-${times}`, `${times} a day`]);
    return { slot: 'With a slot', 'at-will': 'At will', ...Object.fromEntries(daily) };
  }

  function setWay(id: string, way: string) {
    const how = {
      id,
      at_will: way === 'at-will',
      per_day: Number(way.split('daily-')[1]) || undefined,
    };
    return editor.edit(({ spells = [] }) => ({
      spells: spells.map((each) => (each.id === id ? how : each)),
    }));
  }

  function forget(id: string) {
    return editor.edit(({ spells = [] }) => ({ spells: spells.filter((each) => each.id !== id) }));
  }

  function regainSlots(index: number, count: number) {
    return play?.setVitals(({ slots_spent }) => ({
      slots_spent: withCount(slots_spent, index, (slots_spent?.[index] ?? 0) - count),
    }));
  }
</script>

{#snippet add()}
  <button onclick={() => (finding = true)}><Icon name="sparkles" />Add spells</button>
{/snippet}

<WithCompendium>
  {#snippet children({ spells })}
    {#if known.length === 0 && !slots.some(Boolean)}
      <Empty icon="sparkles" title="No spells">
        <p>Any spell that you add can be cast from the action bar.</p>
        {@render add()}
      </Empty>
    {:else}
      <div class="tiles">
        <DerivedTile {subject} field="spell_dc" label="Spell save DC" />
        <DerivedTile {subject} field="spell_attack" label="Spell attack" bonus />
      </div>
      {#each levels as level (level)}
        {@const list = knownOf(spells, level)}
        {@const count = slots[level - 1] ?? 0}
        {#if list.length > 0 || count > 0}
          <Section title={spellLevel(level)}>
            {#snippet aside()}
              {#if play && count > 0}
                <Pips
                  label="Level {level} slots left"
                  full={count - (play.vitals.slots_spent?.[level - 1] ?? 0)}
                  {count}
                  onstep={(by) => regainSlots(level - 1, by)}
                />
              {/if}
            {/snippet}
            <ul>
              {#each list as { spell, how } (spell.id)}
                <Fold name={spell.name} summary={spellSummary(spell, how)}>
                  {#snippet aside()}
                    {@const uses = play?.offers.find((offer) => offer.spell === spell.id)?.uses}
                    <UsePips name={spell.name} {uses} {play} />
                  {/snippet}
                  <SpellText {spell} />
                  <div class="row ending last">
                    {#if level > 0}
                      <div class="grow">
                        <Field
                          label="It is cast"
                          value={how.at_will
                            ? 'at-will'
                            : how.per_day
                              ? `daily-${how.per_day}`
                              : 'slot'}
                          choices={ways(how)}
                          onedit={(way) => setWay(spell.id, way)}
                        />
                      </div>
                    {/if}
                    <SmallButton
                      icon="trash"
                      label="Remove {spell.name}"
                      onclick={() => forget(spell.id)}>Remove</SmallButton
                    >
                  </div>
                </Fold>
              {/each}
            </ul>
          </Section>
        {/if}
      {/each}
      {@render add()}
      <Section title="Slots by level">
        {#snippet aside()}
          {#if statistics.overrides?.slots && statistics.character_class}
            <SmallButton
              icon="rotate-ccw"
              onclick={() => editor.edit(override({ slots: undefined }))}>As its class</SmallButton
            >
          {/if}
        {/snippet}
        <ol class="slots">
          {#each levels.slice(1) as level (level)}
            <li>
              <span class="hint">{level}</span>
              <Numeral
                label="Level {level} slots"
                value={slots[level - 1] ?? 0}
                onedit={(count = 0) =>
                  editor.edit((now) =>
                    override({ slots: withCount(slots, level - 1, count) })(now),
                  )}
              />
            </li>
          {/each}
        </ol>
        <Field
          label="Spellcasting ability"
          value={statistics.casting_ability ?? ''}
          choices={choicesOf(abilities, 'Its class’s, or Intelligence')}
          onedit={(ability) => editor.edit(() => ({ casting_ability: ability || undefined }))}
        />
      </Section>
    {/if}
    {#if finding}<SpellFinder {subject} {spells} onclose={() => (finding = false)} />{/if}
  {/snippet}
</WithCompendium>

<style>
  .last {
    align-items: end;
  }
  .slots {
    display: flex;
    justify-content: space-around;
    padding: var(--space-1);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .slots li {
    display: grid;
    justify-items: center;
  }
</style>

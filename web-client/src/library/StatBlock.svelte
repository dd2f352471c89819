<!-- @component A stat block to read, laid out as in the books. -->
<script lang="ts">
  import type { Cost, Derived, Power, StatBlock } from '../protocol/generated';
  import { spelledOut } from '../protocol/words';
  import { classFeatures } from '../sheet/grants';
  import Abilities from '../sheet/parts/Abilities.svelte';
  import Fold from '../sheet/parts/Fold.svelte';
  import Prose from '../sheet/parts/Prose.svelte';
  import SpellText from '../sheet/parts/SpellText.svelte';
  import Tile from '../sheet/parts/Tile.svelte';
  import WithCompendium from '../sheet/parts/WithCompendium.svelte';
  import {
    introduction,
    itemSummary,
    powerSummary,
    sensesText,
    speedsText,
    spellSummary,
    usesText,
  } from '../sheet/summaries';
  import {
    abbreviated,
    abilities,
    damageDefences,
    modifierOf,
    signed,
    skills,
  } from '../sheet/words';
  import Section from '../widgets/Section.svelte';

  interface Props {
    block: StatBlock;
    /** Only an entry of the table's has it. The SRD's monsters state their own numbers. */
    derived?: Derived;
  }
  let { block, derived: worked }: Props = $props();

  const headings: [string, Cost[]][] = [
    ['Actions', ['action', 'attack', 'free', 'time']],
    ['Bonus actions', ['bonus-action']],
    ['Reactions', ['reaction']],
    ['Legendary actions', ['legendary']],
  ];

  const { statistics } = $derived(block);
  const {
    overrides = {},
    defences = {},
    features = [],
    powers = [],
    spells: known = [],
  } = $derived(statistics);
  const { armour_class, max_hit_points, hit_dice } = $derived(worked ?? overrides);
  const formula = $derived.by(() => {
    if (!hit_dice?.count || statistics.character_class) return undefined;
    const bonus = hit_dice.count * modifierOf(statistics, 'constitution');
    return `${hit_dice.count}d${hit_dice.sides}${bonus ? signed(bonus) : ''}`;
  });

  function bonuses(field: 'saves' | 'skills', label: (id: string) => string): string {
    const trained = [
      ...(statistics[field] ?? []),
      ...(statistics.expertise ?? []),
      ...Object.keys(overrides[field] ?? {}),
    ];
    return (field === 'saves' ? abilities : skills.map(([skill]) => skill))
      .filter((id) => trained.includes(id))
      .map((id) => [id, (worked ?? overrides)[field]?.[id]] as const)
      .map(([id, bonus]) => (bonus === undefined ? label(id) : `${label(id)} ${signed(bonus)}`))
      .join(', ');
  }

  const { notes } = $derived(introduction(block));
  const weapons = $derived((statistics.inventory ?? []).filter(({ weapon }) => weapon));

  const words = (ids: string[] = []) => ids.map(spelledOut).join(', ');
  const facts = $derived([
    ['Speed', speedsText(statistics.speeds)],
    ['Saves', bonuses('saves', abbreviated)],
    ['Skills', bonuses('skills', spelledOut)],
    ...damageDefences.map(([field, label]) => [label, words(defences[field])]),
    ['Condition immunities', words(defences.conditions)],
    ['Senses', sensesText(block.senses)],
    ['Languages', words(block.languages)],
    [
      'Gear',
      statistics.inventory
        ?.map(({ name, count }) => (count > 1 ? `${name} (${count})` : name))
        .join(', '),
    ],
  ]);

  function titleOf({ name, uses, legendary_actions: cost = 1 }: Power): string {
    const notes = [uses && usesText(uses), cost > 1 && `costs ${cost}`].filter(Boolean);
    return notes.length > 0 && !name.includes('(') ? `${name} (${notes.join(', ')})` : name;
  }
</script>

{#if notes}<Prose name={block.name} text={notes} />{/if}
<div class="stack tight">
  {#if armour_class !== undefined}
    <div class="tiles">
      <Tile caption="AC">{armour_class}</Tile>
      <Tile caption={formula ? `HP, ${formula}` : 'Hit points'}>{max_hit_points}</Tile>
      {#if statistics.challenge}<Tile caption="Challenge">{statistics.challenge}</Tile>{/if}
    </div>
  {/if}
  <Abilities {statistics} />
</div>
<dl>
  {#each facts.filter(([, fact]) => fact) as [label, fact] (label)}
    <dt>{label}</dt>
    <dd>{fact}</dd>
  {/each}
</dl>

{#if weapons.length > 0}
  <Section title="Weapons">
    {#each weapons as item, index (index)}
      <Prose lead={item.name} name={item.name} text={itemSummary(item)} />
    {/each}
  </Section>
{/if}
{#if statistics.character_class}
  <Section title="Class features">
    <WithCompendium>
      {#snippet children({ classes })}
        <ul>
          {#each classFeatures(statistics, classes) as { name, text }, index (index)}
            <Fold {name}><Prose {name} {text} /></Fold>
          {/each}
        </ul>
      {/snippet}
    </WithCompendium>
  </Section>
{/if}
{#if features.length > 0}
  <Section title="Features">
    {#each features as { name, text }, index (index)}<Prose lead={name} {name} {text} />{/each}
  </Section>
{/if}
{#each headings as [title, costs] (title)}
  {@const some = powers.filter(({ cost }) => costs.includes(cost))}
  {#if some.length > 0}
    <Section {title}>
      {#each some as power, index (index)}
        <Prose lead={titleOf(power)} name={power.name} text={power.text ?? powerSummary(power)} />
        {#if worked && power.text}<p class="hint">As it is played: {powerSummary(power)}</p>{/if}
      {/each}
    </Section>
  {/if}
{/each}
{#if known.length > 0}
  <Section title="Spells">
    <WithCompendium>
      {#snippet children({ spells })}
        <ul>
          {#each [...spells].sort((a, b) => a.level - b.level) as spell (spell.id)}
            {@const how = known.find(({ id }) => id === spell.id)}
            {#if how}
              <Fold name={spell.name} summary={spellSummary(spell, how)}><SpellText {spell} /></Fold
              >
            {/if}
          {/each}
        </ul>
      {/snippet}
    </WithCompendium>
  </Section>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(7rem) 1fr;
    gap: var(--space-1) var(--space-3);
    font-size: var(--text-small);
  }
  dt {
    color: var(--muted);
    overflow-wrap: normal;
  }
</style>

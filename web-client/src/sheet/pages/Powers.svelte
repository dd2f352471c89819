<!-- @component Attacks, powers, features and reactions. The action bar is where they are used. -->
<script lang="ts">
  import type { Power, UsesLeft } from '../../protocol/generated';
  import { useDesk } from '../../table/desk.svelte';
  import Section from '../../widgets/Section.svelte';
  import SmallButton from '../../widgets/SmallButton.svelte';
  import { addPower, removePower, withNamed } from '../changes';
  import PowerDialog from '../dialogs/PowerDialog.svelte';
  import type { Subject } from '../editor';
  import DerivedTile from '../parts/DerivedTile.svelte';
  import Features from '../parts/Features.svelte';
  import Fold from '../parts/Fold.svelte';
  import Numeral from '../parts/Numeral.svelte';
  import Prose from '../parts/Prose.svelte';
  import Tile from '../parts/Tile.svelte';
  import UsePips from '../parts/UsePips.svelte';
  import { itemSummary, powerSummary } from '../summaries';

  let { subject }: { subject: Subject } = $props();

  const { session, store } = useDesk();
  const { statistics, editor, play } = $derived(subject);
  const powers = $derived(statistics.powers ?? []);
  const granted = $derived(
    (play?.offers ?? []).filter(({ action, kind }) => {
      return (kind === 'attack' || kind === 'feature') && !powers.some(({ id }) => id === action);
    }),
  );
  /** On a map, these are among its offers, with their bonuses. */
  const weapons = $derived(
    play ? [] : (statistics.inventory ?? []).filter(({ weapon, equipped }) => weapon && equipped),
  );
  const habits = [
    ['Always', true],
    ['Ask', undefined],
    ['Never', false],
  ] as const;
  let editing = $state.raw<{ power: Power; index?: number }>();

  const blanks: Record<string, Omit<Power, 'id' | 'name'>> = $derived({
    Attack: {
      cost: 'attack',
      reach: 5,
      attack: { bonus: subject.derived.proficiency + (subject.derived.modifiers.strength ?? 0) },
      impact: { damage: [{ formula: '1d6', type: 'slashing' }] },
    },
    Save: {
      cost: 'action',
      range: 30,
      save: { ability: 'dexterity', dc: subject.derived.spell_dc, halves: true },
      on_failure: { damage: [{ formula: '2d6', type: 'fire' }] },
    },
    'Limited use': { cost: 'action', uses: { count: 1, recharge: 'long-rest' } },
  });

  function usesOf({ id, uses }: Power): UsesLeft | undefined {
    const pool = uses?.pool ?? id;
    return (
      uses && { pool, count: uses.count, left: uses.count - (play?.vitals.uses_spent?.[pool] ?? 0) }
    );
  }

  function save(power: Power) {
    if (editing?.index === undefined) return editor.attempt(addPower(power));
    const place: [number, string] = [editing.index, editing.power.name];
    return editor.attempt((now) => ({ powers: withNamed(now.powers, place, () => power) }));
  }
</script>

<Section title="Attacks and powers">
  <ul>
    {#each weapons as item, index (index)}<Fold
        name={item.name}
        summary={itemSummary(item)}
      />{/each}
    {#each granted as { action, label, hint, uses } (action)}
      <Fold name={label} summary={hint}>
        {#snippet aside()}<UsePips name={label} {uses} {play} />{/snippet}
      </Fold>
    {/each}
    {#each powers as power, index (index)}
      <Fold name={power.name} summary={powerSummary(power)}>
        {#snippet aside()}<UsePips name={power.name} uses={usesOf(power)} {play} />{/snippet}
        {#if power.text}<Prose name={power.name} text={power.text} />{/if}
        <div class="row ending">
          <SmallButton
            icon="trash"
            label="Remove {power.name}"
            onclick={() => editor.edit(removePower(power.id))}>Remove</SmallButton
          >
          <SmallButton
            icon="pencil"
            label="Edit {power.name}"
            onclick={() => (editing = { power, index })}>Edit</SmallButton
          >
        </div>
      </Fold>
    {/each}
  </ul>
  <div class="row">
    {#each Object.entries(blanks) as [name, blank] (name)}
      <SmallButton
        icon="plus"
        label="Add: {name}"
        onclick={() => (editing = { power: { ...blank, id: '', name: '' } })}
      >
        {name}
      </SmallButton>
    {/each}
  </div>
  <p class="hint">A weapon that is equipped under Gear needs no attack of its own.</p>
  <div class="tiles">
    <DerivedTile {subject} field="attacks" label="Attacks an action" />
    {#if store.isDm}<Tile caption="Legendary actions">
        <Numeral
          label="Legendary actions"
          value={statistics.legendary_actions ?? 0}
          onedit={(count) => editor.edit(() => ({ legendary_actions: count || undefined }))}
        />
      </Tile>{/if}
  </div>
</Section>

{#if play && play.habits.length > 0}
  {@const { creature } = play}
  <Section title="Reactions">
    {#each play.habits as { reaction, label, always: habit } (reaction)}
      <div class="row habit" role="group" aria-label={label}>
        <span class="grow">{label}</span>
        {#each habits as [word, always] (word)}
          <SmallButton
            pressed={habit === always}
            onclick={() => session.send({ type: 'set-habit', creature, reaction, always })}
          >
            {word}
          </SmallButton>
        {/each}
      </div>
    {/each}
  </Section>
{/if}

<Features {subject} />

{#if editing}<PowerDialog power={editing.power} {save} onclose={() => (editing = undefined)} />{/if}

<style>
  .habit {
    gap: 2px;
  }
</style>

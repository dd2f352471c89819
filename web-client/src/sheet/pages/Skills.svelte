<script lang="ts">
  import { toggled } from '../../protocol/collections';
  import type { Ability, Test } from '../../protocol/generated';
  import { spelledOut } from '../../protocol/words';
  import { useDesk } from '../../table/desk.svelte';
  import Section from '../../widgets/Section.svelte';
  import { overrideBonus, trainFurther, type Change } from '../changes';
  import type { Subject } from '../editor';
  import Numeral from '../parts/Numeral.svelte';
  import RollOptions from '../parts/RollOptions.svelte';
  import WithCompendium from '../parts/WithCompendium.svelte';
  import { abbreviated, abilities, skills } from '../words';

  let { subject }: { subject: Subject } = $props();

  interface Row {
    field: 'saves' | 'skills';
    id: string;
    test: Test;
    training: 'not proficient' | 'proficient' | 'expert';
    /** Absent where the class decides. */
    train?: Change;
    ability?: Ability;
  }

  const { roller } = useDesk();
  const { statistics, editor, play } = $derived(subject);

  function saveRows(ofClass: Ability[] = []): Row[] {
    return abilities.map((ability) => ({
      field: 'saves',
      id: ability,
      test: { ability, save: true },
      training: [...ofClass, ...(statistics.saves ?? [])].includes(ability)
        ? 'proficient'
        : 'not proficient',
      train: ofClass.includes(ability)
        ? undefined
        : (now) => ({ saves: toggled(now.saves, ability) }),
    }));
  }

  const skillRows = $derived(
    skills.map(([skill, ability]): Row => {
      const trained = statistics.skills?.includes(skill) ? 'proficient' : 'not proficient';
      const training = statistics.expertise?.includes(skill) ? 'expert' : trained;
      return {
        field: 'skills',
        id: skill,
        test: { skill },
        training,
        train: trainFurther(skill),
        ability,
      };
    }),
  );
</script>

{#snippet row({ field, id, test, training, train, ability }: Row)}
  {@const name = spelledOut(id)}
  {@const label = test.save ? `${name} save` : name}
  <li>
    <button
      class="quiet training"
      data-training={training}
      title={spelledOut(training)}
      aria-label="{label}: {training}"
      disabled={!train}
      onclick={() => train && editor.edit(train)}
    ></button>
    {#if play}
      <button
        class="quiet name"
        aria-label="Roll {label}"
        onclick={() => roller.test(play.creature, test)}
      >
        {name}
      </button>
    {:else}
      <span class="name">{name}</span>
    {/if}
    {#if ability}<span class="hint">{abbreviated(ability)}</span>{/if}
    <Numeral
      label="{label} bonus"
      bonus
      value={subject.derived[field][id] ?? 0}
      overridden={statistics.overrides?.[field]?.[id] !== undefined}
      onedit={(bonus) => editor.edit(overrideBonus(field, id, bonus))}
    />
  </li>
{/snippet}

{#if play}<RollOptions />{/if}
<Section title="Saving throws">
  <WithCompendium>
    {#snippet children({ classes })}
      {@const itsClass = classes.find(({ id }) => id === statistics.character_class)}
      <ul class="saves">
        {#each saveRows(itsClass?.saves) as each (each.id)}{@render row(each)}{/each}
      </ul>
    {/snippet}
  </WithCompendium>
</Section>
<Section title="Skills">
  <ul class="skills">
    {#each skillRows as each (each.id)}{@render row(each)}{/each}
  </ul>
</Section>

<style>
  .saves {
    display: grid;
    grid-auto-flow: column;
    grid-template: repeat(3, auto) / 1fr 1fr;
    gap: 2px;
  }
  li {
    display: flex;
    align-items: center;
    gap: 2px;
    min-height: 1.875rem;
    padding: 0 var(--space-4) 0 2px;
    border-radius: var(--radius);
    font-weight: 600;
  }
  .saves li,
  .skills li:nth-child(odd) {
    background: var(--sunken);
  }
  button {
    min-height: 1.75rem;
  }
  li .name {
    flex: 1;
    justify-content: start;
    padding: 0 2px;
    color: var(--text);
    font-size: var(--text-small);
    font-weight: 400;
    white-space: nowrap;
  }
  li button.name:hover {
    color: var(--accent);
  }
  .training {
    width: 1.5rem;
    padding: 0;
  }
  .training:disabled {
    opacity: 1;
  }
  .training::before {
    width: 0.625rem;
    height: 0.625rem;
    border: 1.5px solid var(--accent);
    border-radius: 50%;
    background: var(--accent);
    content: '';
  }
  [data-training='not proficient']::before {
    border-color: var(--muted);
    background: none;
  }
  [data-training='expert']::before {
    outline: 1.5px solid var(--accent);
    outline-offset: 2px;
  }
</style>

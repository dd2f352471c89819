<!-- @component Damage, healing, conditions and effects for some creatures, in one command. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import { toggled } from '../protocol/collections';
  import type { Handle, Matter } from '../protocol/generated';
  import { spelledOut } from '../protocol/words';
  import ConditionIcon from '../rules/ConditionIcon.svelte';
  import { abilities, choicesOf, damageTypes, signed } from '../sheet/words';
  import CommandForm from '../table/CommandForm.svelte';
  import { useDesk } from '../table/desk.svelte';
  import Switch from '../widgets/Switch.svelte';
  import { affectOf, amounts, blankFields } from './affecting';
  import { onStage, whoseTurn } from './turns';
  import Who from './Who.svelte';

  let { creatures, onclose }: { creatures: Handle[]; onclose: () => void } = $props();

  const { session, store } = useDesk();
  const conditions = $derived(store.view.table.conditions);
  const rolls: Partial<Record<Matter, string>> = {
    attack: 'Its attacks',
    'attack-against': 'Attacks on it',
    save: 'Its saves',
    check: 'Its checks',
  };
  const numbers: typeof rolls = { 'armour-class': 'Its AC', speed: 'Its speed' };

  let chosen = $state.raw(untrack(() => creatures));
  const fields = $state(blankFields());

  /** The spells that last, of those who concentrate or have the turn. */
  const castings = $derived(
    onStage(store.view).flatMap((source) => {
      const { name, sheet } = store.view.tokens[source] ?? {};
      if (!sheet?.concentration && !whoseTurn(store.view).includes(source)) return [];
      return (session.sheets.of(source)?.offers ?? []).flatMap(({ action }) => {
        const [verb, spell] = action.split('/');
        return verb === 'end' && spell ? [{ source, spell, caster: name }] : [];
      });
    }),
  );
  let casting = $state(-1);
  const command = $derived.by(() => {
    const cast = castings[casting];
    const named = cast ? { ...cast, name: spelledOut(cast.spell) } : null;
    return affectOf(chosen, { ...fields, casting: named }, conditions);
  });
</script>

{#snippet options(choices: Record<string, string>)}
  {#each Object.entries(choices) as [value, words] (value)}
    <option {value}>{words}</option>
  {/each}
{/snippet}

<CommandForm title="Harm or heal" submit="Apply" {command} {onclose}>
  <Who among={creatures.length > 0 ? creatures : onStage(store.view)} bind:chosen />
  <div class="stack tight">
    <div class="chips" role="group" aria-label="What the amount is">
      {#each Object.entries(amounts) as [as, words] (as)}
        <button
          type="button"
          class="quiet"
          aria-pressed={fields.as === as}
          onclick={() => (fields.as = as as keyof typeof amounts)}>{words}</button
        >
      {/each}
    </div>
    <div class="pairs">
      <input aria-label="Amount" placeholder="8, or 2d6+3" bind:value={fields.amount} />
      {#if fields.as === 'damage'}
        <select aria-label="Type of damage" bind:value={fields.type}>
          <option value="">Of no type</option>
          {@render options(choicesOf(damageTypes))}
        </select>
      {/if}
    </div>
  </div>
  <div class="chips" role="group" aria-label="Conditions">
    {#each conditions as { id, label, text } (id)}
      <button
        type="button"
        title={text}
        aria-pressed={fields.conditions.includes(id)}
        onclick={() => (fields.conditions = toggled(fields.conditions, id))}
      >
        <ConditionIcon {id} />
        {label}
      </button>
    {/each}
  </div>
  <div class="pairs">
    <select aria-label="Exhaustion" bind:value={fields.exhaustion}>
      <option value={0}>No exhaustion</option>
      {#each [1, 2, 3, -1, -2, -3] as levels (levels)}
        <option value={levels}
          >Exhaustion {signed(levels)} {Math.abs(levels) > 1 ? 'levels' : 'level'}</option
        >
      {/each}
    </select>
    <select aria-label="Saving throw" bind:value={fields.save}>
      <option value="">No saving throw</option>
      {#each abilities as ability (ability)}
        <option value={ability}>{spelledOut(ability)} save</option>
      {/each}
    </select>
    {#if fields.save}
      <label class="row dc"
        >DC <input class="grow" required type="number" bind:value={fields.dc} /></label
      >
    {/if}
  </div>
  {#if fields.save && fields.as === 'damage'}
    <Switch
      label="Half damage on a success"
      on={fields.halves}
      onedit={(on) => (fields.halves = on)}
    />
  {/if}
  <details>
    <summary>Duration, magic, or an effect of your own</summary>
    <div class="stack">
      <div class="pairs">
        <label class="field">Name <input bind:value={fields.name} /></label>
        <label class="field">
          Rounds <input
            type="number"
            min="1"
            placeholder="Until ended"
            bind:value={fields.rounds}
          />
        </label>
        <select aria-label="It gives" bind:value={fields.change}>
          <option value="">No change to rolls</option>
          {@render options({
            advantage: 'Advantage on',
            disadvantage: 'Disadvantage on',
            bonus: 'A bonus to',
          })}
        </select>
        {#if fields.change}
          <div class="row">
            <select aria-label="On what" bind:value={fields.matter}>
              {@render options(fields.change === 'bonus' ? { ...rolls, ...numbers } : rolls)}
            </select>
            {#if fields.change === 'bonus'}
              <input required aria-label="Bonus" placeholder="2, -1d4" bind:value={fields.bonus} />
            {/if}
          </div>
        {/if}
      </div>
      <div class="pairs moving">
        <label class="field"
          >Damage when it moves <input placeholder="None" bind:value={fields.movingDamage} /></label
        >
        {#if fields.movingDamage.trim()}
          <select aria-label="Type of that damage" bind:value={fields.movingType}>
            <option value="">Of no type</option>
            {@render options(choicesOf(damageTypes))}
          </select>
        {/if}
      </div>
      {#if fields.movingDamage.trim()}
        <Switch
          label="It ends with the first step"
          hint="Otherwise each step of its own deals the damage."
          on={fields.endsOnMoving}
          onedit={(on) => (fields.endsOnMoving = on)}
        />
      {/if}
      {#if castings.length > 0}
        <select aria-label="The spell that it ends with" bind:value={casting}>
          <option value={-1}>It ends with no spell</option>
          {#each castings as { caster, spell }, index (index)}
            <option value={index}>It ends with {caster}’s {spelledOut(spell)}</option>
          {/each}
        </select>
      {/if}
      {#if fields.save}
        <Switch
          label="It saves again as each of its turns ends"
          on={fields.saveEnds}
          onedit={(on) => (fields.saveEnds = on)}
        />
      {/if}
      <Switch label="Magical" on={fields.magical} onedit={(on) => (fields.magical = on)} />
    </div>
  </details>
</CommandForm>

<style>
  .dc {
    grid-column: 2;
  }
  .moving {
    align-items: end;
  }
  summary {
    color: var(--muted);
    cursor: pointer;
  }
  details > .stack {
    margin-top: var(--space-3);
  }
</style>

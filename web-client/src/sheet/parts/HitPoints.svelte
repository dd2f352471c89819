<script lang="ts">
  import Icon from '../../icons/Icon.svelte';
  import { clamp } from '../../protocol/geometry';
  import { useDesk } from '../../table/desk.svelte';
  import SmallButton from '../../widgets/SmallButton.svelte';
  import { override } from '../changes';
  import type { Play, Subject } from '../editor';
  import Numeral from './Numeral.svelte';
  import Pips from './Pips.svelte';

  let { subject, play }: { subject: Subject; play: Play } = $props();

  const { session, store, toasts } = useDesk();
  const deathSaves = [
    { field: 'successes', label: 'Successes', tone: 'good' },
    { field: 'failures', label: 'Failures', tone: 'danger' },
  ] as const;
  const { vitals, life } = $derived(play);
  const most = $derived(subject.derived.max_hit_points);
  const part = $derived(clamp(vitals.hit_points / most, 0, 1));
  const tone = $derived(part > 1 / 2 ? 'good' : part > 1 / 4 ? 'accent' : 'danger');
  const transformed = $derived(play.offers.some(({ action }) => action === 'revert'));
  let amount = $state('');

  /** The DM's goes by the rules, with concentration and death. A player only keeps count. */
  async function apply(harm: boolean) {
    const typed = amount.trim();
    if (!(store.isDm ? /./ : /^\d{1,9}$/).test(typed)) {
      return toasts.show('Type how many hit points first, as a whole number.', 'warning');
    }
    amount = '';
    if (store.isDm) {
      const impact = harm ? { damage: [{ formula: typed }] } : { healing: typed };
      return session.send({ type: 'affect', creatures: [play.creature], impact });
    }
    const points = Number(typed);
    if (!harm) {
      return play.setVitals(({ hit_points }) => ({
        hit_points: Math.min(hit_points + points, most),
      }));
    }
    const carriesOver = transformed;
    const excess = await lose(points);
    if (carriesOver && excess > 0 && !transformed) await lose(excess);
  }

  /** Temporary hit points go first. Resolves to what is left over at 0. */
  async function lose(points: number): Promise<number> {
    let excess = 0;
    await play.setVitals(({ hit_points, temporary_hit_points }) => {
      const absorbed = Math.min(points, temporary_hit_points);
      excess = Math.max(points - absorbed - hit_points, 0);
      return {
        hit_points: hit_points - (points - absorbed - excess),
        temporary_hit_points: temporary_hit_points - absorbed,
      };
    });
    return excess;
  }
</script>

<div class="stack tight card" style:--tone="var(--{tone})">
  <div class="row">
    <span class="heart"><Icon name={life === 'dead' ? 'skull' : 'heart'} /></span>
    <span class="count grow">
      <span class="now">
        <Numeral
          label="Hit points"
          value={vitals.hit_points}
          onedit={(hit_points = 0) => play.setVitals(() => ({ hit_points }))}
        />
      </span>
      /
      <Numeral
        label="Maximum hit points"
        value={most}
        overridden={subject.statistics.overrides?.max_hit_points !== undefined}
        onedit={(max_hit_points) => subject.editor.edit(override({ max_hit_points }))}
      />
    </span>
    <span class="hint">Temporary</span>
    <Numeral
      label="Temporary hit points"
      value={vitals.temporary_hit_points}
      onedit={(temporary_hit_points = 0) => play.setVitals(() => ({ temporary_hit_points }))}
    />
  </div>
  <div class="gauge"><div style:width="{part * 100}%"></div></div>
  <div class="row">
    <input
      class="amount grow"
      aria-label="Hit points to take or heal"
      placeholder={store.isDm ? '7, or 2d6' : 'How many?'}
      inputmode={store.isDm ? undefined : 'numeric'}
      autocomplete="off"
      bind:value={amount}
      onkeydown={({ key }) => key === 'Enter' && apply(true)}
    />
    <SmallButton icon="minus" label="Take damage" onclick={() => apply(true)}>Damage</SmallButton>
    <SmallButton icon="plus" label="Heal hit points" onclick={() => apply(false)}>Heal</SmallButton>
  </div>
  {#if transformed}
    <div class="row" role="group" aria-label="Transformed">
      <span class="hint grow">These are its form’s. At 0 it reverts, and takes the excess.</span>
      <SmallButton
        icon="undo-2"
        label="Revert to its own form"
        onclick={() => session.send({ type: 'act', creature: play.creature, action: 'revert' })}
        >Revert</SmallButton
      >
    </div>
  {/if}
  {#if life === 'dying'}
    <div class="row spread" role="group" aria-label="Death saves">
      <strong>Dying</strong>
      {#each deathSaves as { field, label, tone } (field)}
        <span class="hint saves">
          {label}
          <Pips
            {label}
            {tone}
            full={vitals[field]}
            count={3}
            onstep={(by) => play.setVitals((now) => ({ [field]: now[field] + by }))}
          />
        </span>
      {/each}
    </div>
  {:else if life !== 'up'}
    <strong>{life === 'dead' ? 'Dead' : 'Stable, and unconscious'}</strong>
  {/if}
</div>

<style>
  .card {
    padding: var(--space-2) var(--space-3) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .heart,
  strong {
    flex: none;
    color: var(--tone);
  }
  .count {
    color: var(--muted);
    white-space: nowrap;
  }
  .now {
    margin-left: calc(-1 * var(--space-2));
    color: var(--text);
    font-size: var(--text-title);
    font-weight: 600;
    line-height: 1.2;
  }
  .gauge {
    height: 0.375rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--line);
  }
  .gauge div {
    height: 100%;
    background: var(--tone);
    transition: width 240ms;
  }
  input.amount {
    height: 1.75rem;
    border-color: var(--line);
    border-radius: 1rem;
    padding: 0 var(--space-3);
    font-size: var(--text-small);
  }
  .saves {
    display: grid;
    justify-items: center;
  }
</style>

<!-- @component Stands in for the action bar while an action is aimed. -->
<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import type { Aim, Cover, Mode, Ruling } from '../protocol/generated';
  import { coverGrades } from '../protocol/words';
  import { useDesk } from '../table/desk.svelte';
  import { isTouch, pressVerb } from '../widgets/device';
  import Field from '../widgets/Field.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import AimCard from './AimCard.svelte';
  import type { Aiming } from './aiming.svelte';
  import { watchForecast } from './forecast.svelte';
  import { iconOf } from './offers';
  import RealDice from './RealDice.svelte';
  import { modes } from './words';

  let { aiming }: { aiming: Aiming } = $props();

  const desk = useDesk();
  const { board, store, toolbox } = desk;
  const verb = pressVerb();
  // The map has its own, for the card beside the pointer.
  const forecast = watchForecast(desk, () => board.form === 'stage');
  const instructions: Record<Aim, string> = {
    'square-beside': isTouch() ? 'a marked square' : 'a marked square, or press an arrow key',
    square: 'a square',
    target: 'a creature or a marker',
    foe: 'a target or a square',
    point: 'where it goes',
    offer: '',
  };
  const unruled = { '': 'By the rules' };
  const results = { ...unruled, works: 'It hits, saves fail', fails: 'It misses, saves pass' };
  let rules = $state(false);

  const { offer, chosen, mostTargets, ruling } = $derived(aiming);
  const rolls = $derived(offer.aim === 'foe' || offer.kind === 'manoeuvre');
  const isRuled = $derived(offer.aim === 'foe' || !['action', 'stance'].includes(offer.kind));
  const instruction = $derived.by(() => {
    if (aiming.namesVictims) return `those it catches: ${chosen.length} so far`;
    if (mostTargets === 1 && board.form === 'stage') return 'a portrait';
    if (mostTargets === 1 || !aiming.namesTargets) return offer.aim && instructions[offer.aim];
    const what = offer.darts ? 'a target for each' : 'its targets';
    return `${what}: ${chosen.length} of ${mostTargets}`;
  });
  const confirmation = $derived.by(() => {
    if (aiming.namesVictims || chosen.length >= mostTargets) return 'Confirm';
    return offer.darts ? 'The rest at the last' : 'Only these';
  });
  const rule = (change: Ruling) => (aiming.ruling = { ...ruling, ...change });
</script>

{#if forecast.current}<AimCard forecast={forecast.current} />{/if}
{#if isRuled && (rules || (store.isSimple && offer.aim === 'foe'))}
  <div class="floating bar" role="group" aria-label="Ruling">
    {#if rules}
      <Field
        label="Roll"
        value={ruling.mode ?? ''}
        choices={{ ...unruled, ...modes }}
        onedit={(mode: Mode | '') => rule({ mode: mode || undefined })}
      />
      <Field
        label="Result"
        value={ruling.succeeds === undefined ? '' : ruling.succeeds ? 'works' : 'fails'}
        choices={results}
        onedit={(result) => rule({ succeeds: result ? result === 'works' : undefined })}
      />
    {/if}
    <Field
      label="Cover"
      value={ruling.cover ?? ''}
      choices={{ ...unruled, ...coverGrades }}
      onedit={(cover: Cover | '') => rule({ cover: cover || undefined })}
    />
  </div>
{/if}
<div class="floating bar" role="group" aria-label="Aiming">
  <p class="row" role="status">
    <Icon name={iconOf(offer)} /><strong>{offer.label}</strong>
    <span>{verb} {instruction}</span>
  </p>
  {#if offer.slots && offer.slots.length > 1}
    <div class="chips" role="group" aria-label="Slot">
      {#each offer.slots as { level } (level)}
        <button aria-pressed={aiming.level === level} onclick={() => (aiming.level = level)}>
          Level {level}
        </button>
      {/each}
    </div>
  {/if}
  {#if rolls}<RealDice />{/if}
  {#if store.isDm && isRuled}
    <IconButton
      icon="gavel"
      label="Make a ruling"
      pressed={rules}
      onclick={() => (rules = !rules)}
    />
  {/if}
  <div class="row">
    {#if chosen.length > 0 || aiming.namesVictims}
      <button class="primary" onclick={() => toolbox.finish(aiming.against(chosen))}>
        {confirmation}
      </button>
    {:else if aiming.byTouch && aiming.prospect}
      <button class="primary" onclick={() => toolbox.finish(aiming.prospect)}>Confirm</button>
    {/if}
    <button class="quiet" onclick={() => toolbox.take('select')}>Cancel</button>
  </div>
</div>

<style>
  p {
    flex-wrap: wrap;
    padding: 0 var(--space-2);
    color: var(--accent);
  }
  span {
    color: var(--text);
  }
  @container (width < 26rem) {
    p {
      justify-content: center;
      width: 100%;
    }
  }
</style>

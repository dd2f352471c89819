<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import type { EditCalendar, Fare } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import { partyOf } from '../table/party';
  import Field from '../widgets/Field.svelte';
  import Switch from '../widgets/Switch.svelte';
  import { dayOf, minutesAt, spans, timeOf, units, untilDawn } from './clock';

  const { session, store } = useDesk();
  const { minutes, fare, hot = false } = $derived(store.view.calendar);
  const fares: Record<Fare, string> = {
    provided: 'Provided: nobody counts',
    'full-rations': 'Full rations, from their packs',
    'half-rations': 'Half rations, from their packs',
  };
  let day = $derived(dayOf(minutes));
  let time = $derived(timeOf(minutes));
  let amount = $state<number | null>(null);
  let unit = $state(units.hours);

  const edit = (values: Omit<EditCalendar, 'type'>) =>
    session.send({ type: 'edit-calendar', ...values });

  /** The clock follows the party, which need not be in the scene that the DM is looking at. */
  function pass(by: number) {
    const scenes = partyOf(store).map(({ scene }) => scene);
    const scene = scenes.find((each) => each === store.scene) ?? scenes[0];
    if (scene === undefined) return edit({ minutes: minutes + by });
    return session.send({ type: 'pass-time', scene, minutes: by });
  }

  function set(event: SubmitEvent) {
    event.preventDefault();
    void edit({ minutes: minutesAt(day, time) });
  }

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (amount && (await pass(amount * unit))) amount = null;
  }
</script>

<div class="stack">
  <fieldset class="stack tight">
    <legend>Let time pass</legend>
    <div class="chips">
      {#each Object.entries(spans).slice(0, 3) as [words, span] (words)}
        <button onclick={() => pass(span)}>{words}</button>
      {/each}
      <button onclick={() => pass(untilDawn(minutes))}><Icon name="sunrise" />Until dawn</button>
    </div>
    <form class="row" {onsubmit}>
      <input
        type="number"
        min="1"
        required
        aria-label="How long"
        placeholder="Any"
        bind:value={amount}
      />
      <select aria-label="Unit of time" bind:value={unit}>
        {#each Object.entries(units) as [words, span] (words)}<option value={span}>{words}</option
          >{/each}
      </select>
      <button>Pass</button>
    </form>
  </fieldset>
  <fieldset class="stack tight">
    <legend>Set the clock</legend>
    <form class="row setting" onsubmit={set}>
      <label class="field">Day<input type="number" min="1" required bind:value={day} /></label>
      <label class="field">Time of day<input type="time" required bind:value={time} /></label>
      <button>Set</button>
    </form>
    <p class="hint">Setting it lets no time pass: nothing burns down or ends.</p>
  </fieldset>
  <Field label="Food and water" value={fare} choices={fares} onedit={(fare) => edit({ fare })} />
  <Switch
    label="Hot weather"
    hint="Everyone needs twice the water."
    on={hot}
    onedit={(hot) => edit({ hot })}
  />
</div>

<style>
  .setting {
    align-items: end;
  }
  .setting label {
    flex: 1;
  }
  input[type='time'] {
    color-scheme: dark;
  }
</style>

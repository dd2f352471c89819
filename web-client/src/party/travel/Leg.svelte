<!-- @component How long the party travels and toward where, with what that would come to. -->
<script lang="ts">
  import Icon from '../../icons/Icon.svelte';
  import { numbered } from '../../protocol/collections';
  import type { Travel } from '../../protocol/generated';
  import { same } from '../../protocol/geometry';
  import { counted } from '../../sheet/summaries';
  import { keepAsking } from '../../store/asking.svelte';
  import { useDesk } from '../../table/desk.svelte';
  import Field from '../../widgets/Field.svelte';
  import IconButton from '../../widgets/IconButton.svelte';
  import Notice from '../../widgets/Notice.svelte';
  import Outcome from '../Outcome.svelte';
  import { milesText } from './words';

  const { board, party, session, store, toolbox } = useDesk();
  const { course } = board;
  const heading = $derived(
    course.heading && store.view.scenes[course.heading.scene] && course.heading,
  );
  const [overview] = $derived(
    numbered(store.view.scenes).find(([, { form }]) => form === 'overview') ?? [],
  );
  const travel: Travel = $derived({
    type: 'travel',
    hours: party.hours,
    heading,
    foraging_dc: party.foragingDc,
  });
  const preview = keepAsking(session, () => ({ type: 'preview-travel', travel }));
  const itinerary = $derived(preview.latest?.type === 'itinerary' ? preview.latest : undefined);
  let outcome = $state<Outcome>();
  let busy = $state(false);

  $effect(() => {
    course.legEnd = itinerary?.marker;
    return () => (course.legEnd = undefined);
  });

  async function pickHeading() {
    if (board.form !== 'overview' && overview !== undefined) await session.follow(overview);
    if (board.form === 'overview') toolbox.pickHeading();
  }

  async function setOut() {
    busy = true;
    const done = await outcome?.send(travel);
    busy = false;
    if (!done || !heading) return;
    const marker = store.view.scenes[heading.scene]?.marker;
    if (marker && same(marker, heading.toward)) course.heading = undefined;
  }
</script>

<div class="row choices">
  <div class="hours">
    <Field label="Hours" value={party.hours} onedit={(hours) => (party.hours = hours)} />
  </div>
  {#if overview === undefined}
    <p class="hint grow">With an overview map among the scenes, the party’s marker moves on it.</p>
  {:else}
    <button class="grow" onclick={pickHeading}>
      <Icon name="map-pin" />{heading ? 'Change the heading' : 'Pick a heading'}
    </button>
    {#if heading}
      <IconButton icon="x" label="Clear the heading" onclick={() => (course.heading = undefined)} />
    {/if}
  {/if}
</div>
{#if preview.refusal}
  <Notice>{preview.refusal}</Notice>
{:else if itinerary}
  {@const { hours, miles, forced_march = [], remarks = [] } = itinerary}
  <div class="stack tight itinerary" role="group" aria-label="Itinerary">
    <p>
      <strong>{milesText(miles)} {miles === 1 ? 'mile' : 'miles'}</strong> in {counted(
        hours,
        'hour',
      )}
    </p>
    {#if forced_march.length > 0}
      <p class="forced">
        <Icon name="triangle-alert" /> Forced march: Constitution DC {forced_march.join(', ')}
      </p>
    {/if}
    {#if remarks.length > 0}
      <ul class="hint">
        {#each remarks as remark, index (index)}<li>{remark}</li>{/each}
      </ul>
    {/if}
  </div>
{/if}
<button class="primary" aria-disabled={busy} onclick={() => busy || setOut()}
  ><Icon name="footprints" />Travel</button
>
<Outcome bind:this={outcome} />

<style>
  .choices {
    align-items: end;
  }
  .hours {
    width: 4.5rem;
  }
  button.grow {
    flex: 1;
  }
  .itinerary {
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  strong {
    font: 600 var(--text-large) var(--display);
  }
  .forced {
    color: var(--accent);
    font-size: var(--text-small);
  }
  ul {
    padding-left: var(--space-4);
    list-style: disc;
  }
</style>

<script lang="ts">
  import Icon from '../../icons/Icon.svelte';
  import { spelledOut } from '../../protocol/words';
  import Tile from '../../sheet/parts/Tile.svelte';
  import { useDesk } from '../../table/desk.svelte';
  import Section from '../../widgets/Section.svelte';
  import SmallButton from '../../widgets/SmallButton.svelte';
  import Encounter from './Encounter.svelte';
  import Leg from './Leg.svelte';
  import Pursuits from './Pursuits.svelte';
  import Way from './Way.svelte';
  import { milesText } from './words';

  const { session, store } = useDesk();
  const { pace, terrain, aboard, hours_today, miles_today, weather } = $derived(store.view.journey);
  const terrains = $derived(session.reference.current?.terrains ?? []);
  const ground = $derived(terrains.find(({ id }) => id === terrain) ?? terrains[0]);
</script>

<div class="stack tight" role="group" aria-label="Today">
  <div class="tiles">
    <Tile caption="Miles today">{milesText(miles_today)}</Tile>
    <Tile caption="Hours today">{hours_today}</Tile>
    {#if !store.isDm}<Tile caption="Pace">{spelledOut(pace)}</Tile>{/if}
  </div>
  {#if !store.isDm && ground}
    <p class="row"><Icon name="route" />{ground.label}{aboard ? ', in a vehicle' : ''}</p>
  {/if}
  {#if weather || store.isDm}
    <div class="row">
      <Icon name="cloud-sun" />
      <p class={['grow', { hint: !weather }]}>{weather ?? 'No weather yet today.'}</p>
      {#if store.isDm}
        <SmallButton
          icon="dices"
          onclick={() => session.send({ type: 'edit-journey', roll_weather: true })}
        >
          Roll weather
        </SmallButton>
      {/if}
    </div>
  {/if}
</div>

{#if store.isDm}
  <Section title="The way"><Way {terrains} {ground} /></Section>
  <Section title="The next leg"><Leg /></Section>
{/if}
<Section title="Who does what"><Pursuits /></Section>
{#if store.isDm}<Section title="Something comes"><Encounter /></Section>{/if}

<style>
  p {
    font-size: var(--text-small);
  }
</style>

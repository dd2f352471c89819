<!-- @component How the party travels, and through what. -->
<script lang="ts">
  import type { EditJourney, Terrain } from '../../protocol/generated';
  import { spelledOut } from '../../protocol/words';
  import { useDesk } from '../../table/desk.svelte';
  import Field from '../../widgets/Field.svelte';
  import OptionalNumber from '../../widgets/OptionalNumber.svelte';
  import Switch from '../../widgets/Switch.svelte';
  import { paces } from './words';

  let { terrains, ground }: { terrains: Terrain[]; ground?: Terrain } = $props();

  const { party, session, store } = useDesk();
  const { journey, table } = $derived(store.view);

  const option = 'proportional-pace';

  const edit = (values: Omit<EditJourney, 'type'>) =>
    session.send({ type: 'edit-journey', ...values });
</script>

<div class="tiles" role="group" aria-label="Pace">
  {#each paces as pace (pace)}
    <button aria-pressed={journey.pace === pace} onclick={() => edit({ pace })}>
      {spelledOut(pace)}
    </button>
  {/each}
</div>
<div class="ground">
  <Field
    label="Terrain"
    value={ground?.id ?? ''}
    choices={Object.fromEntries(terrains.map(({ id, label }) => [id, label]))}
    onedit={(terrain) => edit({ terrain })}
  />
  <OptionalNumber
    label="Foraging DC"
    placeholder={String(ground?.foraging_dc ?? '')}
    value={party.foragingDc}
    onedit={(dc) => (party.foragingDc = dc)}
  />
</div>
<Switch label="In a vehicle" on={!!journey.aboard} onedit={(aboard) => edit({ aboard })} />
{#if journey.aboard}
  <OptionalNumber
    label="Its speed, in miles an hour"
    fractional
    placeholder="As the pace"
    value={journey.vessel_speed}
    onedit={(vessel_speed = 0) => edit({ vessel_speed })}
  />
{/if}
{#if option in table.options}
  <Switch
    label="Pace in proportion to speed"
    on={table.options[option] === true}
    onedit={(on) => session.send({ type: 'edit-table', options: { [option]: on } })}
  />
{/if}

<style>
  button {
    flex: 1;
  }
  .ground {
    display: grid;
    grid-template-columns: 1fr 6rem;
    gap: var(--space-2);
  }
</style>

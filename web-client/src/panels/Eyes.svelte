<!-- @component For the DM: who perceives whom, and why. -->
<script lang="ts">
  import { keepAsking } from '../store/asking.svelte';
  import { useDesk } from '../table/desk.svelte';
  import Empty from '../widgets/Empty.svelte';
  import Switch from '../widgets/Switch.svelte';
  import EyesGrid from './EyesGrid.svelte';
  import PartyRolls from './PartyRolls.svelte';

  const desk = useDesk();
  const { board, session, store } = desk;
  const asked = keepAsking(session, () => {
    const { scene } = store;
    return scene === undefined ? undefined : { type: 'find-eyes', scene };
  });
  const sightings = $derived(asked.finding?.type === 'eyes' ? asked.finding.sightings : undefined);
</script>

<div class="stack">
  {#if sightings?.length}
    <EyesGrid {sightings} />
  {:else if sightings || store.scene === undefined}
    <Empty icon="scan-eye" title="Nobody to perceive">
      <p>
        With the party and another creature in the scene, this shows who perceives whom, and why.
      </p>
    </Empty>
  {:else}
    <progress aria-label="Asking"></progress>
  {/if}

  {#if !store.isSimple}
    <Switch
      label="Shade hiding places"
      hint="Where the selected creature would not be seen."
      on={board.shading === 'hiding-places'}
      onedit={() => board.toggleShading('hiding-places')}
    />
    <Switch
      label="Shade its noise"
      hint="Where the selected creature would be heard."
      on={board.shading === 'noise'}
      onedit={() => board.toggleShading('noise')}
    />
    <Switch
      label="Careful walks"
      hint="A creature that you drag stops before the square that would give it away."
      on={board.careful}
      onedit={(on) => (board.careful = on)}
    />
  {/if}
  <div class="stack tight">
    <h2 class="overline">Roll in secret</h2>
    <div class="chips"><PartyRolls onroll={() => (desk.panel = 'log')} /></div>
  </div>
</div>

<!-- @component The details of what is about to be placed, or else of what is selected. -->
<script lang="ts">
  import QuickSheet from '../sheet/QuickSheet.svelte';
  import { useDesk } from '../table/desk.svelte';
  import Empty from '../widgets/Empty.svelte';
  import Lazy from '../widgets/Lazy.svelte';
  import AreaForm from './AreaForm.svelte';
  import AreaSheet from './AreaSheet.svelte';
  import CreatureSheet from './CreatureSheet.svelte';
  import FogForm from './FogForm.svelte';
  import LightForm from './LightForm.svelte';
  import LightSheet from './LightSheet.svelte';
  import NoiseForm from './NoiseForm.svelte';

  const desk = useDesk();
  const { board, store, toolbox } = desk;
  const { drafts } = toolbox;
  const area = $derived(board.selectedArea);
  const creature = $derived(board.commanded[0]);
  const light = $derived(board.selectedLight);
</script>

{#if toolbox.name === 'build'}
  <Lazy load={() => import('../editor/Inspector.svelte')} />
{:else if toolbox.name === 'creature'}
  <QuickSheet />
{:else if toolbox.name === 'light'}
  <div class="stack">
    <h2>New light</h2>
    <LightForm
      fields={drafts.light}
      onedit={(edit) => (drafts.light = { ...drafts.light, ...edit })}
    />
  </div>
{:else if toolbox.name === 'area'}
  <div class="stack">
    <h2>New area</h2>
    <AreaForm fields={drafts.area} onedit={(edit) => (drafts.area = { ...drafts.area, ...edit })} />
  </div>
{:else if toolbox.name === 'furnish'}
  <Lazy load={() => import('../fixtures/forms/NewFurnishing.svelte')} />
{:else if toolbox.name === 'fog'}
  <div class="stack">
    <h2>Fog of war</h2>
    <FogForm />
  </div>
{:else if toolbox.name === 'noise'}
  <div class="stack">
    <h2>A noise</h2>
    <NoiseForm />
  </div>
{:else if area !== undefined && store.view.areas[area]}
  <AreaSheet {area} />
{:else if board.selectedFixture !== undefined && store.view.fixtures[board.selectedFixture]}
  <Lazy load={() => import('../fixtures/forms/FurnishingSheet.svelte')} />
{:else if light !== undefined && store.view.lights[light]}
  <LightSheet {light} />
{:else if creature !== undefined}
  {#key creature}<CreatureSheet {creature} />{/key}
{:else if store.isDm}
  <Empty icon="scroll-text" title="Nothing is selected">
    <p>
      {store.isStage
        ? 'Click a portrait, or add a creature from the library.'
        : 'Click a creature, a light or an area, or place one with the tools on the left.'}
    </p>
  </Empty>
{:else}
  <Empty icon="scroll-text" title="No character here">
    <p>Make one, take one that is ready to play, or ask your DM to give you one.</p>
    <button class="primary" onclick={() => (desk.panel = 'library')}>Get a character</button>
  </Empty>
{/if}

<!-- @component The details of what is about to be placed, or else of what is selected. -->
<script lang="ts">
  import { useDesk } from '../table/desk.svelte';
  import Empty from '../widgets/Empty.svelte';
  import CreatureForm from './CreatureForm.svelte';
  import CreatureSheet from './CreatureSheet.svelte';
  import LightForm from './LightForm.svelte';
  import LightSheet from './LightSheet.svelte';

  const { board, store, toolbox } = useDesk();
  const creature = $derived(board.commanded[0]);
  const light = $derived(board.selectedLight);
</script>

{#if toolbox.name === 'creature'}
  <div class="stack">
    <h2>New creature</h2>
    <CreatureForm fields={toolbox.creature} onedit={(edit) => toolbox.editCreature(edit)} />
  </div>
{:else if toolbox.name === 'light'}
  <div class="stack">
    <h2>New light</h2>
    <LightForm
      fields={toolbox.light}
      onedit={(edit) => (toolbox.light = { ...toolbox.light, ...edit })}
    />
  </div>
{:else if light !== undefined && store.view.lights[light]}
  <LightSheet {light} />
{:else if creature !== undefined}
  <CreatureSheet {creature} />
{:else if store.isDm}
  <Empty icon="scroll-text" title="Nothing is selected">
    <p>Click a creature or a light, or place one with the tools on the left.</p>
  </Empty>
{:else}
  <Empty icon="scroll-text" title="No character here">
    <p>Ask your DM to give you one.</p>
  </Empty>
{/if}

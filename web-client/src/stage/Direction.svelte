<!-- @component What the DM does to a stage. -->
<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import { useDesk } from '../table/desk.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import PictureButton from '../widgets/PictureButton.svelte';
  import { stageSquare } from './cast';

  const desk = useDesk();
  const { session, store } = desk;

  const scene = $derived(store.scene ?? 0);
  const someAreElsewhere = $derived(
    Object.values(store.view.tokens).some((token) => token.side === 'party' && !token.place),
  );
  const hang = (backdrop: string) => session.send({ type: 'edit-scene', scene, backdrop });
</script>

<div class="floating bar" role="group" aria-label="Set the stage">
  {#if someAreElsewhere}
    <button
      class="quiet"
      onclick={() => session.send({ type: 'bring-party', scene, to: stageSquare })}
    >
      <Icon name="flag" />Bring the party
    </button>
  {/if}
  <button class="quiet" onclick={() => (desk.panel = 'library')}>
    <Icon name="plus" />Creatures
  </button>
  <PictureButton quiet icon="image" onadded={({ name }) => hang(name)}>Backdrop</PictureButton>
  {#if store.sceneInfo?.backdrop}
    <IconButton icon="eraser" label="Take the backdrop down" onclick={() => hang('')} />
  {/if}
  {#if Object.keys(store.view.scenes).length === 1}
    <button class="quiet" onclick={() => desk.importer.choose()}><Icon name="map" />Map</button>
  {/if}
</div>

<style>
  div.bar {
    flex: none;
    gap: 0;
    padding: 2px;
    box-shadow: none;
    font-size: var(--text-small);
  }
</style>

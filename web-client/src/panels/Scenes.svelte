<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import { numbered } from '../protocol/collections';
  import { useDesk } from '../table/desk.svelte';
  import { partyOf } from '../table/party';
  import BringParty from './scenes/BringParty.svelte';
  import SceneRow from './scenes/SceneRow.svelte';
  import SceneSettings from './scenes/SceneSettings.svelte';

  const desk = useDesk();
  const { session, store } = desk;
  const party = $derived(partyOf(store));

  async function addStage() {
    const size = { columns: 1, rows: 1 };
    const done = await session.send({
      type: 'add-scene',
      scene: { name: 'New stage', form: 'stage', size, ambient: 'bright', walls: [], lights: [] },
    });
    if (done?.made !== undefined) await session.follow(done.made);
  }
</script>

<div class="stack">
  <div class="adders">
    <button onclick={() => desk.importer.choose()}><Icon name="image-up" />Import a map</button>
    <button onclick={() => (desk.dialog = { name: 'blank-scene' })}>
      <Icon name="grid-3x3" />Blank map
    </button>
    <button title="A scene without a map" onclick={addStage}
      ><Icon name="theater" />New stage</button
    >
  </div>

  <ul>
    {#each numbered(store.view.scenes) as [scene, info] (scene)}
      <li>
        <SceneRow {scene} {info} members={party.filter((member) => member.scene === scene)} />
      </li>
    {:else}
      <li class="hint">No scenes yet. Drop a map anywhere on the page.</li>
    {/each}
  </ul>

  {#if store.scene !== undefined && store.sceneInfo}
    {#key store.scene}
      <BringParty scene={store.scene} {party} />
      <SceneSettings scene={store.scene} info={store.sceneInfo} />
    {/key}
  {/if}
</div>

<style>
  .adders {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-2);
  }
  .adders button {
    flex-direction: column;
    gap: var(--space-1);
    padding: var(--space-2) 0;
    font-size: var(--text-small);
  }
  ul {
    display: grid;
    gap: 2px;
  }
</style>

<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import { numbered } from '../protocol/collections';
  import { winds } from '../protocol/words';
  import Judgements from '../rules/Judgements.svelte';
  import { useDesk } from '../table/desk.svelte';
  import { saveScenario } from '../table/scenario-file';
  import Confirm from '../widgets/Confirm.svelte';
  import Field from '../widgets/Field.svelte';
  import Switch from '../widgets/Switch.svelte';
  import KeenSenses from './KeenSenses.svelte';

  const desk = useDesk();
  const { session, store } = desk;
  let removing = $state(false);
</script>

<div class="stack">
  <div class="pairs">
    <button onclick={() => desk.importer.choose()}><Icon name="image-up" />Import a map</button>
    <button onclick={() => (desk.dialog = { name: 'blank-scene' })}
      ><Icon name="plus" />Blank map</button
    >
  </div>

  <ul class="stack tight">
    {#each numbered(store.view.scenes) as [scene, { name, size }] (scene)}
      <li>
        <button
          class="quiet scene"
          aria-pressed={scene === store.scene}
          onclick={() => session.follow(scene)}
        >
          <Icon name="map" />
          <span class="grow clipped">{name}</span>
          <span class="hint">{size.columns} × {size.rows}</span>
        </button>
      </li>
    {:else}
      <li class="hint">No scenes yet. Drop a map anywhere on the page.</li>
    {/each}
  </ul>

  {#if store.scene !== undefined && store.sceneInfo}
    {@const scene = store.scene}
    <h2 class="overline">This scene</h2>
    <Field
      label="Scene name"
      value={store.sceneInfo.name ?? ''}
      onedit={(name) => session.send({ type: 'edit-scene', scene, name })}
    />
    <Judgements subject="scene" />
    <Switch
      label="Simple scene"
      hint="Players see whatever is unveiled on the ground that you reveal. Light, walls’ shadows, cover and hiding play no part."
      on={store.isSimple}
      onedit={(simple) => session.send({ type: 'edit-scene', scene, simple })}
    />
    <button onclick={() => desk.take('fog')}><Icon name="brush" />Paint the fog</button>
    {#if !store.isSimple}
      <Switch
        label="Sunlit"
        hint="Its bright light is the sun’s, which some creatures cannot bear."
        on={store.sceneInfo.sunlit ?? false}
        onedit={(sunlit) => session.send({ type: 'edit-scene', scene, sunlit })}
      />
      <Field
        label="Wind, which carries scent"
        value={store.sceneInfo.wind ?? 'calm'}
        choices={winds}
        onedit={(wind) => session.send({ type: 'edit-scene', scene, wind })}
      />
      {#if store.sceneInfo.wind !== 'calm'}<KeenSenses />{/if}
    {/if}
    <div class="stack tight">
      <button onclick={() => desk.take('party')}><Icon name="flag" />Bring the party here</button>
      <p class="hint">
        Players see the scene that their characters stand in, whichever you look at.
      </p>
    </div>
    {#if !store.isSimple}
      <div class="stack tight">
        <button onclick={() => saveScenario(session)}
          ><Icon name="download" />Save as scenario</button
        >
        <p class="hint">
          A file of this scene as it stands, to attach to a report of a wrong ruling.
        </p>
      </div>
    {/if}
    <button class="danger" onclick={() => (removing = true)}>
      <Icon name="trash" />Remove the scene
    </button>
    {#if removing}
      <Confirm
        title="Remove {store.sceneInfo.name}?"
        yes="Remove it"
        onyes={() => session.send({ type: 'remove-scene', scene })}
        onclose={() => (removing = false)}
      >
        Its walls, lights and creatures go with it.
      </Confirm>
    {/if}
  {/if}
</div>

<style>
  .scene {
    width: 100%;
    text-align: left;
  }
</style>

<script lang="ts">
  import Icon from '../../icons/Icon.svelte';
  import { exportUrl } from '../../net/api';
  import type { EditScene, Handle, SceneInfo } from '../../protocol/generated';
  import { winds } from '../../protocol/words';
  import Judgements from '../../rules/Judgements.svelte';
  import { useDesk } from '../../table/desk.svelte';
  import { saveScenario } from '../../table/scenario-file';
  import Confirm from '../../widgets/Confirm.svelte';
  import Field from '../../widgets/Field.svelte';
  import Switch from '../../widgets/Switch.svelte';
  import KeenSenses from '../KeenSenses.svelte';

  let { scene, info }: { scene: Handle; info: SceneInfo } = $props();

  const desk = useDesk();
  const { address, importer, session } = desk;
  let removing = $state(false);

  const { form = 'grid' } = $derived(info);
  const edit = (change: Omit<EditScene, 'type' | 'scene'>) =>
    session.send({ type: 'edit-scene', scene, ...change });

  async function duplicate() {
    const done = await session.send({ type: 'duplicate-scene', scene });
    if (done?.made !== undefined) await session.follow(done.made);
  }
</script>

<h2 class="overline">This scene</h2>
<Field label="Scene name" value={info.name ?? ''} onedit={(name) => edit({ name })} />
<div class="actions">
  {#if form !== 'stage'}
    <button onclick={() => desk.take('build')}>
      <Icon name="brick-wall" />{form === 'grid' ? 'Walls and lights' : 'Props and stairs'}
    </button>
    <button onclick={() => desk.take('fog')}><Icon name="brush" />Paint the fog</button>
    <button onclick={() => importer.choosePicture(scene)}>
      <Icon name="image" />{info.has_picture ? 'Change picture' : 'Add a picture'}
    </button>
    {#if info.has_picture}
      <button onclick={() => (importer.aligning = scene)}>
        <Icon name="crop" />Grid and scale
      </button>
    {/if}
    <a class="button" href={exportUrl(address, scene)} title="As a Universal VTT file" download>
      <Icon name="download" />Export
    </a>
  {/if}
  <button onclick={duplicate}><Icon name="copy" />Duplicate</button>
</div>
<Judgements subject="scene" />
{#if form === 'grid'}
  <Switch
    label="Simple scene"
    hint="Players see whatever is unveiled on the ground that you reveal. Light, walls’ shadows, cover and hiding play no part."
    on={info.simple}
    onedit={(simple) => edit({ simple })}
  />
{/if}
{#if !info.simple}
  <Switch
    label="Sunlit"
    hint="Its bright light is the sun’s, which some creatures cannot bear."
    on={info.sunlit ?? false}
    onedit={(sunlit) => edit({ sunlit })}
  />
  <Field
    label="Wind, which carries scent"
    value={info.wind ?? 'calm'}
    choices={winds}
    onedit={(wind) => edit({ wind })}
  />
  {#if info.wind !== 'calm'}<KeenSenses />{/if}
  <div class="stack tight">
    <button onclick={() => saveScenario(session)}><Icon name="download" />Save as scenario</button>
    <p class="hint">A file of this scene as it stands, to attach to a report of a wrong ruling.</p>
  </div>
{/if}
<button class="danger" onclick={() => (removing = true)}>
  <Icon name="trash" />Remove the scene
</button>
{#if removing}
  <Confirm
    title="Remove {info.name}?"
    yes="Remove it"
    onyes={() => session.send({ type: 'remove-scene', scene })}
    onclose={() => (removing = false)}
  >
    {form === 'grid' ? 'Its walls, lights and creatures' : 'Its creatures'} go with it.
  </Confirm>
{/if}

<style>
  .actions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
  .actions > * {
    justify-content: start;
  }
</style>

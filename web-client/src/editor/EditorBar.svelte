<!-- @component The editor's tools. While it is on screen, the editor is open. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Icon from '../icons/Icon.svelte';
  import { addImage } from '../net/api';
  import { midway, spotOf, unitsPerSquare } from '../protocol/geometry';
  import { useDesk } from '../table/desk.svelte';
  import Banner from '../widgets/Banner.svelte';
  import { choosePicture } from '../widgets/choose-files';
  import IconButton from '../widgets/IconButton.svelte';
  import { fixtureCargo } from './cargo';
  import { resized } from './fixture-drags';
  import { keyDown } from './keys';
  import { modes } from './modes';
  import { useEditor } from './use-editor';
  import { watchPlan } from './watching.svelte';

  const { address, board, camera, session, store, toasts } = useDesk();
  const editor = useEditor();
  const { bench } = editor;
  const newPropSide = 2 * unitsPerSquare;
  /** Pixels a square, at which a gap is plain to see. */
  const gapScale = 64;

  onMount(() => editor.open());
  watchPlan(session, editor);

  let uploading = $state(false);
  let gapsShown = 0;
  const hint = $derived.by(() => {
    if (uploading) return 'Uploading the picture…';
    if (editor.cargo) return `Click to put down ${editor.cargo.name}.`;
    return modes.find(({ mode }) => mode === editor.mode)?.hint;
  });

  async function addProp(file: File) {
    uploading = true;
    try {
      const { name: image, width, height } = await addImage(address, file);
      const look = resized({ type: 'prop', image, width, height, turn: 0 }, newPropSide);
      editor.carry(fixtureCargo(bench, { look }));
    } catch (failure) {
      toasts.showFailure(failure);
    }
    uploading = false;
  }

  function showNextGap() {
    const gap = editor.gaps[gapsShown++ % editor.gaps.length];
    if (!gap) return;
    const [columns, rows] = [camera.width / gapScale, camera.height / gapScale];
    camera.fit(spotOf(midway(gap.from, gap.to)), columns, rows);
  }

  function closeGaps() {
    void bench.edit({ add: editor.gaps });
    editor.gaps = [];
  }

  const turnOnSight = () => bench.send((scene) => ({ type: 'edit-scene', scene, simple: false }));
</script>

<svelte:window
  onkeydowncapture={(event) => keyDown(editor, camera, event)}
  onpointermove={() => (editor.cursor = undefined)}
/>

{#if store.isSimple && board.form === 'grid'}
  <Banner
    icon="eye-off"
    title="Line of sight is off"
    text="Walls and lights hide and show nothing yet."
  >
    <button onclick={turnOnSight}><Icon name="eye" />Turn it on</button>
  </Banner>
{:else if editor.gaps.length > 0}
  {@const count = editor.gaps.length}
  <Banner
    icon="triangle-alert"
    tone="alarm"
    title={count === 1 ? 'A gap leaks light' : `${count} gaps leak light`}
  >
    <button class="quiet" onclick={showNextGap}>Show me</button>
    <button onclick={closeGaps}>{count === 1 ? 'Close it' : 'Close all'}</button>
  </Banner>
{/if}

<div class="floating editor" role="group" aria-label="Editor">
  <div class="tools">
    {#each modes as { mode, icon, label }, index (mode)}
      {#if editor.offers(mode)}
        <button
          class="quiet tool"
          title="{label} ({index + 1})"
          aria-pressed={editor.mode === mode}
          onclick={() => editor.use(mode)}><Icon name={icon} /><span>{label}</span></button
        >
      {/if}
    {/each}
    <button
      class="quiet tool"
      title="Lay a picture on the map"
      disabled={uploading}
      onclick={() => choosePicture(addProp)}><Icon name="image-plus" /><span>Prop</span></button
    >
  </div>
  <div class="row foot">
    <p class="hint grow" role="status">{hint}</p>
    <IconButton
      icon="undo-2"
      label="Take that back"
      onclick={() => bench.send((scene) => ({ type: 'undo', scene }))}
    />
    {#if editor.clipboard}
      <IconButton icon="clipboard-paste" label="Paste" onclick={() => editor.paste()} />
    {/if}
    <IconButton
      icon="magnet"
      label="Snap to the grid"
      pressed={bench.onGrid}
      onclick={() => (bench.onGrid = !bench.onGrid)}
    />
    <button class="primary" onclick={() => editor.close()}>Done</button>
  </div>
</div>

<style>
  .editor {
    width: min(35rem, 100%);
    padding: var(--space-1);
  }
  .tools {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9%, 1fr));
    gap: 2px;
  }
  .tool {
    flex-direction: column;
    gap: 2px;
    padding: var(--space-2) 0 var(--space-1);
  }
  .tool span {
    font-size: 0.6875rem;
    white-space: nowrap;
  }
  .foot {
    gap: var(--space-1);
    margin-top: var(--space-1);
    padding: var(--space-1) 0 0 var(--space-2);
    border-top: 1px solid var(--line);
  }
  @container (max-width: 30rem) {
    .tools {
      grid-template-columns: repeat(auto-fit, minmax(18%, 1fr));
    }
  }
  /* Over a phone's open panel, the little that is left of the map matters more than the words. */
  @container (max-height: 30rem) {
    .tools {
      grid-template-columns: repeat(auto-fit, minmax(9%, 1fr));
    }
    .tool {
      min-width: 0;
      padding: 0;
    }
    .tool > :last-child {
      position: absolute;
      opacity: 0;
    }
  }
</style>

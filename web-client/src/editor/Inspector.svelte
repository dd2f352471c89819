<!-- @component The details of what the editor is about to draw, or else of what is selected. -->
<script lang="ts">
  import AreaForm from '../panels/AreaForm.svelte';
  import AreaSheet from '../panels/AreaSheet.svelte';
  import LightForm from '../panels/LightForm.svelte';
  import LightSheet from '../panels/LightSheet.svelte';
  import { useDesk } from '../table/desk.svelte';
  import Empty from '../widgets/Empty.svelte';
  import Switch from '../widgets/Switch.svelte';
  import FixtureSheet from './FixtureSheet.svelte';
  import KeyList from './KeyList.svelte';
  import KindPicker from './KindPicker.svelte';
  import SelectionActions from './SelectionActions.svelte';
  import { useEditor } from './use-editor';
  import WallSheet from './WallSheet.svelte';

  const { board, store, toolbox } = useDesk();
  const { drafts } = toolbox;
  const editor = useEditor();
  const { bench } = editor;
  const outlines = [
    ['rectangle', 'Rectangle'],
    ['circle', 'Circle'],
    ['polygon', 'Polygon'],
  ] as const;

  const { mode } = $derived(editor);
  const { selectedWalls: walls, selectedFixture: fixture } = $derived(bench);
  const { selectedLight: light, selectedArea: area } = $derived(board);

  function drawAs(outline: typeof editor.outline) {
    editor.outline = outline;
    editor.use('area');
  }
</script>

{#if editor.departure}
  <div class="stack">
    <h2>Where do they come out?</h2>
    <p>Click the square of this scene that “{editor.departure.name}” leads to.</p>
    <Switch
      label="Both ways"
      hint="Stairs are put there that lead back."
      on={editor.bothWays}
      onedit={(on) => (editor.bothWays = on)}
    />
    <button onclick={() => editor.escape()}>Cancel</button>
  </div>
{:else if light !== undefined && store.view.lights[light]}
  <LightSheet {light}>{#snippet heading()}<SelectionActions title="Light" />{/snippet}</LightSheet>
{:else if area !== undefined && store.view.areas[area]}
  <AreaSheet {area}>{#snippet heading()}<SelectionActions title="Area" />{/snippet}</AreaSheet>
{:else if fixture}
  {#key fixture.handle}<FixtureSheet fixture={fixture.info} />{/key}
{:else if walls[0]}
  <WallSheet first={walls[0]} {walls} />
{:else if mode === 'chain' || mode === 'room'}
  <div class="stack">
    <h2>New walls</h2>
    <KindPicker kind={bench.kind} onpick={(kind) => (bench.kind = kind)} />
    <KeyList />
  </div>
{:else if mode === 'door' || mode === 'window'}
  <div class="stack">
    <h2>New {mode}s</h2>
    <KindPicker
      kind={editor.openings[mode]}
      kinds={mode === 'door'
        ? ['door', 'secret-door', 'curtain']
        : ['window', 'arrow-slit', 'bars']}
      onpick={(kind) => (editor.openings[mode] = kind)}
    />
    <KeyList />
  </div>
{:else if mode === 'light'}
  <div class="stack">
    <h2>New lights</h2>
    <LightForm
      fields={drafts.light}
      onedit={(edit) => (drafts.light = { ...drafts.light, ...edit })}
    />
  </div>
{:else if mode === 'area'}
  <div class="stack">
    <h2>New areas</h2>
    <div class="chips" role="group" aria-label="Shapes">
      {#each outlines as [outline, label] (outline)}
        <button aria-pressed={editor.outline === outline} onclick={() => drawAs(outline)}>
          {label}
        </button>
      {/each}
    </div>
    <AreaForm fields={drafts.area} onedit={(edit) => (drafts.area = { ...drafts.area, ...edit })} />
  </div>
{:else}
  <div class="stack">
    <Empty icon="brick-wall" title="Nothing is selected">
      <p>With Select, click a wall, a light, an area, a prop or stairs to change it.</p>
    </Empty>
    <KeyList />
  </div>
{/if}

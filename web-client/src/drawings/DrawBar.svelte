<!-- @component Stands in for the action bar while the drawing tool is in hand. -->
<script lang="ts">
  import type { SymbolName } from '../icons/names';
  import Audience from '../signals/Audience.svelte';
  import { useDesk } from '../table/desk.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import { erase, erasable, ownDrawing } from './drawing';
  import Inks from './Inks.svelte';
  import type { Nib } from './pen.svelte';

  const { board, camera, store, toolbox } = useDesk();
  const { pen } = toolbox;
  const nibs: [Nib, SymbolName, label: string, instruction: string][] = [
    ['freehand', 'pencil', 'Freehand', 'Drag to draw.'],
    ['line', 'slash', 'Line', 'Drag from end to end.'],
    ['rectangle', 'square', 'Rectangle', 'Drag from corner to corner.'],
    ['circle', 'circle', 'Circle', 'Drag from the centre.'],
    ['text', 'type', 'Text', 'Pick where the text goes.'],
    ['template', 'cone', 'Area template', 'Drag from where it starts.'],
    ['pin', 'sticky-note', 'Pin a note', 'Pick where the note goes. Players never see it.'],
    ['eraser', 'eraser', 'Eraser', 'Drag over what should go.'],
  ];
  const figures = { sphere: 'Sphere', cube: 'Cube', cone: 'Cone', line: 'Line' } as const;
  const weights = [
    [1, 'Fine'],
    [2, 'Medium'],
    [4, 'Bold'],
  ] as const;

  const nib = $derived(pen.nib);
  const offered = $derived(
    nibs.filter(([nib]) => (nib === 'pin' ? store.isDm : nib !== 'template' || board.isTactical)),
  );
  const own = $derived(
    erasable(board).filter((handle) => {
      const drawing = ownDrawing(board, handle);
      return drawing && drawing.tracing.type !== 'pin';
    }),
  );
</script>

<div class="floating drawing" role="group" aria-label="Drawing">
  <div class="bar">
    <div class="set" role="group" aria-label="What to draw">
      {#each offered as [each, icon, label] (each)}
        <IconButton {icon} {label} pressed={nib === each} onclick={() => toolbox.dip(each)} />
      {/each}
    </div>
    {#if nib !== 'eraser'}<Inks color={pen.color} onpick={(color) => (pen.color = color)} />{/if}
    {#if nib === 'template'}
      <div class="chips" role="group" aria-label="Figure">
        {#each ['sphere', 'cube', 'cone', 'line'] as const as figure (figure)}
          <button aria-pressed={pen.figure === figure} onclick={() => (pen.figure = figure)}>
            {figures[figure]}
          </button>
        {/each}
      </div>
    {:else if nib !== 'eraser' && nib !== 'pin'}
      <div class="set" role="group" aria-label="Weight">
        {#each weights as [weight, name] (weight)}
          <button
            class="quiet square"
            title={name}
            aria-label={name}
            aria-pressed={pen.weight === weight}
            onclick={() => (pen.weight = weight)}><i style:height="{1.5 * weight}px"></i></button
          >
        {/each}
        {#if nib === 'rectangle' || nib === 'circle'}
          <IconButton
            icon="paint-bucket"
            label="Filled"
            pressed={pen.filled}
            onclick={() => (pen.filled = !pen.filled)}
          />
        {/if}
      </div>
    {/if}
  </div>
  <div class="row foot">
    <span class="grow hint" role="status">{nibs.find(([each]) => each === nib)?.[3]}</span>
    {#if nib === 'eraser'}
      <button disabled={own.length === 0} onclick={() => erase(board, own)}>Erase all mine</button>
    {:else if nib === 'text' || nib === 'pin' || nib === 'template'}
      <button class="quiet keyed" onclick={() => toolbox.click(camera.centre)}>At the centre</button
      >
    {/if}
    {#if nib !== 'eraser' && nib !== 'pin'}<Audience bind:shown={pen.shown} />{/if}
    <button class="quiet" onclick={() => toolbox.take('select')}>Done</button>
  </div>
</div>

<style>
  .drawing {
    width: min(46rem, 100%);
  }
  .bar {
    justify-content: space-between;
    gap: 0 var(--space-3);
    padding-block: var(--space-1);
  }
  .set {
    display: flex;
  }
  .set :global(button) {
    flex: 0 1 auto;
  }
  .foot {
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-4);
    border-top: 1px solid var(--line);
  }
  i {
    width: 1.125rem;
    border-radius: 3px;
    background: currentColor;
  }
  @container (width < 40rem) {
    .bar {
      justify-content: center;
    }
  }
  @media (pointer: coarse) {
    .keyed {
      display: none;
    }
  }
</style>

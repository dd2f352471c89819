<!-- @component What there is to say about a picture's grid, other than by dragging over it. -->
<script lang="ts">
  import Icon from '../../icons/Icon.svelte';
  import Field from '../../widgets/Field.svelte';
  import IconButton from '../../widgets/IconButton.svelte';
  import type { Alignment } from './alignment.svelte';

  let { alignment }: { alignment: Alignment } = $props();

  const blocks = [1, 3, 5, 10];
  const feet = [5, 10, 15, 20];
  const nudges = [
    { way: 'left', x: -1, y: 0 },
    { way: 'up', x: 0, y: -1 },
    { way: 'down', x: 0, y: 1 },
    { way: 'right', x: 1, y: 0 },
  ] as const;

  const shown = (squares: number) => Math.round(squares * 100) / 100;

  function dragOver(block: number) {
    alignment.block = block;
    alignment.settle();
  }
</script>

<div class="pairs forms" role="group" aria-label="Kind of map">
  <button aria-pressed={!alignment.overview} onclick={() => alignment.makeOverview(false)}>
    <Icon name="grid-3x3" />Battle map
  </button>
  <button aria-pressed={alignment.overview} onclick={() => alignment.makeOverview(true)}>
    <Icon name="globe" />Overview
  </button>
</div>

{#if alignment.overview}
  <p>
    A town, a region or a world, with no grid or line of sight. Drag along its scale bar, or say how
    wide it is.
  </p>
  <div class="pairs">
    <Field
      label={alignment.stroke ? 'The line is' : 'The picture’s width is'}
      value={alignment.length}
      onedit={(length) => (alignment.length = length)}
    />
    <Field
      label="Unit"
      value={alignment.unit}
      suggestions={['miles', 'km', 'ft', 'leagues', 'days']}
      onedit={(unit) => (alignment.unit = unit)}
    />
  </div>
  <Field
    label="Tokens that would fit across the map"
    value={Math.round(alignment.squares.x)}
    step={10}
    onedit={(squares) => alignment.count('x', squares)}
  />
{:else}
  <fieldset class="stack tight">
    <legend>Drag over a block of squares</legend>
    <div class="chips">
      {#each blocks as block (block)}
        <button aria-pressed={alignment.block === block} onclick={() => dragOver(block)}>
          {block} × {block}
        </button>
      {/each}
    </div>
    <p class={['hint', { found: alignment.found }]} role="status">
      {#if alignment.found}
        <Icon name="check" /> It has settled on the picture’s own lines.
      {:else}
        From corner to corner, anywhere on the picture.
      {/if}
    </p>
  </fieldset>
  <fieldset class="stack tight">
    <legend>Or count them</legend>
    <div class="pairs">
      <Field
        label="Columns"
        fractional
        value={shown(alignment.squares.x)}
        onedit={(squares) => alignment.count('x', squares)}
      />
      <Field
        label="Rows"
        fractional
        value={shown(alignment.squares.y)}
        onedit={(squares) => alignment.count('y', squares)}
      />
    </div>
    <div class="tiles nudges">
      <span class="hint grow">Nudge the grid</span>
      {#each nudges as { way, x, y } (way)}
        <IconButton
          icon="arrow-{way}"
          label="Nudge it {way}"
          onclick={() => alignment.shift({ x, y })}
        />
      {/each}
    </div>
  </fieldset>
  <fieldset>
    <legend>Each square is</legend>
    <div class="chips">
      {#each feet as each (each)}
        <button aria-pressed={alignment.feet === each} onclick={() => (alignment.feet = each)}>
          {each} ft
        </button>
      {/each}
    </div>
  </fieldset>
{/if}

<style>
  .forms {
    gap: var(--space-1);
  }
  .forms button {
    padding: 0;
  }
  .nudges {
    align-items: center;
  }
  .found {
    color: var(--good);
  }
</style>

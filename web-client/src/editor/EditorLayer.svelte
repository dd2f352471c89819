<!-- @component The plan over the map, with its gaps, what is selected, and the gesture under way. -->
<script lang="ts">
  import FixtureLook from '../fixtures/FixtureLook.svelte';
  import { cornersOf } from '../fixtures/placement';
  import { drawnSquare } from '../map/camera.svelte';
  import { standingAt, through } from '../map/pieces/drawing';
  import Grips from '../map/pieces/Grips.svelte';
  import { distance, feetPerSquare, midway, pointAt, spotOf } from '../protocol/geometry';
  import { useDesk } from '../table/desk.svelte';
  import { gripsOn } from '../tools/grips';
  import { propGrips } from './fixture-drags';
  import { endsOf } from './plan';
  import Strokes from './Strokes.svelte';
  import { dotsAt, linesOf } from './tracing';
  import { useEditor } from './use-editor';

  const { board, camera, store } = useDesk();
  const editor = useEditor();
  const { bench } = editor;

  /** The window's edges are rounded outwards to this many squares, so a pan seldom traces anew. */
  const stride = 8;
  /** More walls than these are drawn as plain thin lines. */
  const mostInFull = 1500;
  /** In pixels a square. From further off, corners would hide their walls. */
  const leastScaleOfCorners = 14;

  const first = $derived(camera.spotAt({ x: 0, y: 0 }));
  const last = $derived(camera.spotAt({ x: camera.width, y: camera.height }));
  const left = $derived(Math.floor(board.onMap(first).x / stride) * stride);
  const top = $derived(Math.floor(board.onMap(first).y / stride) * stride);
  const right = $derived(Math.ceil(board.onMap(last).x / stride) * stride);
  const bottom = $derived(Math.ceil(board.onMap(last).y / stride) * stride);
  const plan = $derived(bench.plan);
  const near = $derived(
    plan.around({ from: pointAt({ x: left, y: top }), to: pointAt({ x: right, y: bottom }) }),
  );
  const walls = $derived(near.map(({ draft }) => draft));
  const fine = $derived(walls.length > mostInFull);
  const dotted = $derived(!fine && camera.scale >= leastScaleOfCorners);
  const corners = $derived(dotted ? dotsAt(walls.flatMap(endsOf)) : '');
  const selected = $derived(linesOf(bench.selectedWalls.map(({ draft }) => draft)));
  const gaps = $derived(dotsAt(editor.gaps.map(({ from, to }) => midway(from, to))));

  const { walls: ghosts = [], hovered, snap, fixture } = $derived(bench.preview);
  const outlined = $derived(fixture ?? bench.selectedFixture?.info);
  const pixel = $derived(drawnSquare / camera.scale);
  const measured = $derived(ghosts.length <= 4 && !store.sceneInfo?.scale ? ghosts : []);
</script>

<g aria-hidden="true">
  <path class={['selected', { fine }]} d={selected} />
  {#if hovered}<path class="hovered" d={linesOf([hovered])} />{/if}
  <Strokes {walls} {fine} />
  <path class="dots backing" d={corners} />
  <path class="dots" d={corners} />
  <path class="dots gap" d={gaps} />
  <path class="dots gap-core" d={gaps} />

  {#if ghosts.length <= mostInFull}<path class="selected" d={linesOf(ghosts)} />{/if}
  <Strokes walls={ghosts} fine={ghosts.length > mostInFull} />
  {#each measured as { from, to }, index (index)}
    {@const feet = Math.round(distance(spotOf(from), spotOf(to)) * feetPerSquare * 2) / 2}
    {#if feet > 0}
      <text
        style:transform={standingAt(spotOf(midway(from, to)))}
        y={-14 * pixel}
        font-size={12 * pixel}>{feet} ft</text
      >
    {/if}
  {/each}

  {#if fixture}
    <g opacity="0.75" style:transform={standingAt(spotOf(fixture.at))}>
      <FixtureLook look={fixture.look} />
    </g>
  {/if}
  {#if outlined}<polygon points={through(...cornersOf(outlined))} />{/if}
  {#if editor.mode === 'pick' && !fixture && !board.sketch}
    <Grips grips={[...gripsOn(board), ...propGrips(bench)]} />
  {/if}

  {#if snap}
    <g class="snap" style:transform="{standingAt(spotOf(snap.at))} scale({pixel})">
      <circle r="3.5" />
      {#if snap.to === 'corner' || snap.to === 'wall'}<circle class="ring" r="9" />{/if}
    </g>
  {/if}
  {#if editor.cursor}
    <g style:transform="{standingAt(editor.cursor)} scale({pixel})">
      <path class="cursor" d="M-16 0h10M6 0h10M0 -16v10M0 6v10" />
    </g>
  {/if}
</g>

<style>
  path,
  polygon {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }
  .selected {
    stroke-width: 11;
    stroke-opacity: 0.85;
  }
  .selected.fine {
    stroke-width: 4;
  }
  .hovered {
    stroke: #fff7;
    stroke-width: 11;
  }
  .dots {
    stroke: var(--text);
    stroke-width: 6;
    stroke-linecap: round;
  }
  .backing {
    stroke: #0f0e11;
    stroke-width: 9;
  }
  .gap {
    stroke: #ff4d3d70;
    stroke-width: 26;
  }
  .gap-core {
    stroke: #ff4d3d;
    stroke-width: 7;
  }
  .snap {
    fill: var(--accent);
    stroke: #0f0e11;
  }
  .ring {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
  }
</style>

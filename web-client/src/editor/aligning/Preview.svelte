<!-- @component The picture under the grid that it would get. It pans and zooms as the map does. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Camera } from '../../map/camera.svelte';
  import { listenTo } from '../../map/input';
  import { steps, type Spot } from '../../protocol/geometry';
  import type { Pointer, Tool } from '../../tools/tool';
  import IconButton from '../../widgets/IconButton.svelte';
  import type { Alignment } from './alignment.svelte';
  import { eachAxis, wrapped } from './lattice';
  import type { WholePicture } from './whole-picture';

  let { alignment, picture }: { alignment: Alignment; picture: WholePicture } = $props();

  const camera = new Camera();
  /** The camera thinks in squares, so the picture is given this many along its longer side. */
  const cameraSpan = 30;
  const zoomStep = 1.5;
  /** Lines that lie closer on the screen would hide the picture. */
  const leastGap = 4;

  const { pixels } = $derived(picture);
  const unit = $derived(Math.max(pixels.x, pixels.y) / cameraSpan);
  const zoom = $derived(camera.scale / unit);
  const origin = $derived(camera.pixelOf({ x: 0, y: 0 }));
  const onScreen = (pixel: Spot) => eachAxis((axis) => origin[axis] + pixel[axis] * zoom);

  function lines(parts: number): string {
    const { pitch, corner } = alignment.lattice;
    if ((pitch.x * zoom) / parts < leastGap) return '';
    const along = (axis: 'x' | 'y') => {
      const gap = pitch[axis] / parts;
      const first = wrapped(corner[axis], gap);
      return steps(0, (pixels[axis] - first) / gap).map(
        (n) => origin[axis] + (first + n * gap) * zoom,
      );
    };
    const end = onScreen(pixels);
    const upright = along('x').map((x) => `M${x} ${origin.y}V${end.y}`);
    return [...upright, ...along('y').map((y) => `M${origin.x} ${y}H${end.x}`)].join('');
  }

  function fit() {
    const { width, height } = camera;
    camera.scale = 0.96 * unit * Math.min(width / pixels.x, height / pixels.y);
    camera.centreOn(eachAxis((axis) => pixels[axis] / unit / 2));
  }

  $effect(() => {
    if (camera.width > 0 && camera.height > 0) untrack(fit);
  });

  let from: Spot | undefined;
  const pixelOf = ({ at }: Pointer) => eachAxis((axis) => at[axis] * unit);
  const tool: Tool = {
    down: (pointer) => (from = pixelOf(pointer)),
    move: (pointer) => from && alignment.drag({ from, to: pixelOf(pointer) }),
    up: () => tool.cancel(),
    cancel() {
      if (from && alignment.stroke?.from === from) alignment.settle();
      from = undefined;
    },
  };
  const controls = {
    camera,
    tool: () => tool,
    spaceHeld: () => false,
    grabs: () => true,
    hold: () => false,
    menu() {},
    hover() {},
  };
</script>

<div class="preview">
  <div
    class="surface"
    role="img"
    aria-label="The picture under its grid"
    bind:clientWidth={camera.width}
    bind:clientHeight={camera.height}
    {@attach (surface) => listenTo(surface, controls)}
  >
    <svg>
      <image
        href={picture.url}
        {...origin}
        width={pixels.x * zoom}
        height={pixels.y * zoom}
        preserveAspectRatio="none"
      />
      {#if !alignment.overview}
        {#if alignment.parts > 1}<path class="parts" d={lines(alignment.parts)} />{/if}
        <path class="backing" d={lines(1)} />
        <path d={lines(1)} />
      {/if}
      {#if alignment.stroke}
        {@const [a, b] = [onScreen(alignment.stroke.from), onScreen(alignment.stroke.to)]}
        {@const rest = alignment.overview ? `L${b.x} ${b.y}` : `H${b.x}V${b.y}H${a.x}z`}
        <path class="stroke" d="M{a.x} {a.y}{rest}" />
        <path class="ends" d="M{a.x} {a.y}h0M{b.x} {b.y}h0" />
      {/if}
    </svg>
  </div>
  <div class="floating zooms">
    <IconButton icon="zoom-in" label="Zoom in" onclick={() => camera.zoom(zoomStep)} />
    <IconButton icon="zoom-out" label="Zoom out" onclick={() => camera.zoom(1 / zoomStep)} />
    <IconButton icon="maximize" label="Show all of it" onclick={fit} />
  </div>
</div>

<style>
  .preview {
    position: relative;
    min-height: 14rem;
  }
  .surface {
    position: absolute;
    inset: 0;
    overflow: clip;
    border-radius: var(--radius);
    background: black;
    cursor: crosshair;
    touch-action: none;
    user-select: none;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  path {
    fill: none;
    stroke: #6fd8e6b0;
  }
  .backing {
    stroke: #0003;
    stroke-width: 2.5;
  }
  .parts {
    stroke-dasharray: 2 3;
    stroke-opacity: 0.6;
  }
  .stroke {
    fill: #f0ab4f30;
    stroke: var(--accent);
    stroke-width: 2.5;
  }
  .ends {
    stroke: var(--accent);
    stroke-width: 9;
    stroke-linecap: round;
  }
  .zooms {
    position: absolute;
    right: var(--space-2);
    bottom: var(--space-2);
    display: flex;
    padding: 2px;
  }
</style>

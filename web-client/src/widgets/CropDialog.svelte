<!-- @component Cuts a token out of a picture, and uploads it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../icons/Icon.svelte';
  import { addImage, reasonOf } from '../net/api';
  import { distance, minus, type Spot } from '../protocol/geometry';
  import { useDesk } from '../table/desk.svelte';
  import { Crop, mostZoom } from './crop.svelte';
  import Dialog from './Dialog.svelte';
  import Notice from './Notice.svelte';

  interface Props {
    picture: ImageBitmap;
    onadded: (image: string) => unknown;
    onclose: () => void;
  }
  let { picture, onadded, onclose }: Props = $props();

  const { address } = useDesk();
  const crop = new Crop(untrack(() => picture));
  const pixels = 512;
  const nudge = 0.04;
  const notch = 1.1;
  const keys: Record<string, () => unknown> = {
    ArrowLeft: () => crop.slide({ x: -nudge, y: 0 }),
    ArrowRight: () => crop.slide({ x: nudge, y: 0 }),
    ArrowUp: () => crop.slide({ x: 0, y: -nudge }),
    ArrowDown: () => crop.slide({ x: 0, y: nudge }),
    '+': () => crop.magnify(notch),
    '=': () => crop.magnify(notch),
    '-': () => crop.magnify(1 / notch),
    Enter: upload,
  };
  let fingers: { id: number; at: Spot }[] = [];
  let canvas: HTMLCanvasElement;
  let busy = $state(false);
  let refusal = $state('');

  $effect(() => {
    const { x, y, side } = crop.square;
    const pen = canvas.getContext('2d');
    if (!pen) return;
    pen.imageSmoothingQuality = 'high';
    pen.clearRect(0, 0, pixels, pixels);
    pen.drawImage(picture, x, y, side, side, 0, 0, pixels, pixels);
  });

  function onpointerdown({ pointerId: id, x, y }: PointerEvent) {
    canvas.setPointerCapture(id);
    fingers.push({ id, at: { x, y } });
  }

  function onpointermove({ pointerId, x, y }: PointerEvent) {
    const moved = fingers.find(({ id }) => id === pointerId);
    if (!moved) return;
    const other = fingers.find((finger) => finger !== moved);
    const apart = other && distance(moved.at, other.at);
    if (apart) crop.magnify(distance({ x, y }, other.at) / apart);
    const by = minus({ x, y }, moved.at);
    const across = canvas.clientWidth * fingers.length;
    crop.slide({ x: by.x / across, y: by.y / across });
    moved.at = { x, y };
  }

  function lift({ pointerId }: PointerEvent) {
    fingers = fingers.filter(({ id }) => id !== pointerId);
  }

  function onwheel(event: WheelEvent) {
    event.preventDefault();
    crop.magnify(notch ** (-event.deltaY / 100));
  }

  function onkeydown(event: KeyboardEvent) {
    const run = keys[event.key];
    if (!run) return;
    event.preventDefault();
    run();
  }

  async function upload() {
    if (busy) return;
    busy = true;
    try {
      const png = await new Promise<Blob | null>((made) => canvas.toBlob(made));
      if (!png) throw new Error('This browser could not cut the picture.');
      onadded((await addImage(address, png)).name);
      onclose();
    } catch (failure) {
      refusal = reasonOf(failure);
      busy = false;
    }
  }
</script>

<Dialog title="Frame the picture" {onclose}>
  <div class="window">
    <canvas
      width={pixels}
      height={pixels}
      tabindex="0"
      aria-label="The picture. Arrows move it, and plus and minus zoom."
      data-autofocus
      bind:this={canvas}
      {onpointerdown}
      {onpointermove}
      onpointerup={lift}
      onpointercancel={lift}
      {onwheel}
      {onkeydown}
    ></canvas>
  </div>
  <div class="row zoom">
    <Icon name="zoom-out" />
    <input
      class="grow"
      type="range"
      aria-label="Zoom"
      min="1"
      max={mostZoom}
      step="0.05"
      bind:value={crop.zoom}
      onkeydown={(event) => event.key === 'Enter' && onkeydown(event)}
    />
    <Icon name="zoom-in" />
  </div>
  {#if refusal}<Notice>{refusal}</Notice>{/if}
  <div class="row spread">
    <p class="hint">Drag to move it. Pinch or scroll to zoom.</p>
    <button type="button" class="primary" disabled={busy} onclick={upload}>Use it</button>
  </div>
</Dialog>

<style>
  .window,
  .zoom {
    width: min(20rem, 100%, 50dvh);
    margin-inline: auto;
  }
  .window {
    position: relative;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .window::after {
    position: absolute;
    inset: 0;
    border: 2px solid var(--text);
    border-radius: 50%;
    box-shadow: 0 0 0 10rem #000a;
    content: '';
    pointer-events: none;
  }
  .window:has(:focus-visible)::after {
    border-color: var(--accent);
  }
  canvas {
    display: block;
    width: 100%;
    cursor: grab;
    touch-action: none;
  }
</style>

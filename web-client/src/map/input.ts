import { distance, midway, minus, type Spot } from '../protocol/geometry';
import type { Pointer, Tool } from '../tools/tool';
import type { Camera } from './camera.svelte';

export interface Controls {
  camera: Camera;
  tool(): Tool;
  spaceHeld(): boolean;
  /** Whether a finger that lands here is for the tool. Otherwise it pans. */
  grabs(pointer: Pointer): boolean;
  menu(pointer: Pointer): void;
}

const clickSlopPixels = 5;
const zoomPerWheelPixel = 0.0015;
const wheelLinePixels = 30;
const [leftButton, rightButton] = [0, 2];

/** Shares the browser's pointer events out between the camera and the tool in hand. */
export class MapInput {
  /** Where each pressed pointer last was. */
  readonly #pressed = new Map<number, Spot>();
  #panning = false;
  #travelled = 0;

  constructor(
    private readonly surface: HTMLElement,
    private readonly controls: Controls,
  ) {}

  listen(signal: AbortSignal): void {
    const { surface } = this;
    const options = { signal, passive: false };
    surface.addEventListener('pointerdown', (event) => this.#down(event), options);
    surface.addEventListener('pointermove', (event) => this.#move(event), options);
    surface.addEventListener('pointerup', (event) => this.#up(event), options);
    surface.addEventListener('pointercancel', (event) => this.#cancel(event), options);
    surface.addEventListener('mouseleave', () => this.controls.tool().cancel(), options);
    surface.addEventListener('wheel', (event) => this.#wheel(event), options);
    surface.addEventListener('contextmenu', (event) => this.#contextMenu(event), options);
  }

  #pixel({ clientX, clientY }: MouseEvent): Spot {
    return minus({ x: clientX, y: clientY }, this.surface.getBoundingClientRect());
  }

  #pointer(event: MouseEvent): Pointer {
    const { camera } = this.controls;
    const at = camera.spotAt(this.#pixel(event));
    return { at, reach: camera.badgeRadius, shift: event.shiftKey, alt: event.altKey };
  }

  #down(event: PointerEvent): void {
    const { controls } = this;
    this.surface.setPointerCapture(event.pointerId);
    this.#pressed.set(event.pointerId, this.#pixel(event));
    this.#travelled = 0;
    this.#panning =
      event.button !== leftButton ||
      controls.spaceHeld() ||
      this.#pressed.size > 1 ||
      (event.pointerType === 'touch' && !controls.grabs(this.#pointer(event)));
    if (this.#panning) controls.tool().cancel();
    else controls.tool().down(this.#pointer(event));
  }

  #move(event: PointerEvent): void {
    const { camera } = this.controls;
    const last = this.#pressed.get(event.pointerId);
    if (!last || !this.#panning) return this.controls.tool().move(this.#pointer(event));

    const now = this.#pixel(event);
    const other = [...this.#pressed.values()].find((pixel) => pixel !== last);
    this.#pressed.set(event.pointerId, now);
    this.#travelled += distance(now, last);
    if (!other) return camera.pan(minus(now, last));
    camera.pan(minus(midway(now, other), midway(last, other)));
    camera.zoom(distance(now, other) / Math.max(distance(last, other), 1), midway(now, other));
  }

  #up(event: PointerEvent): void {
    if (!this.#pressed.delete(event.pointerId)) return;
    if (!this.#panning) return this.controls.tool().up(this.#pointer(event));
    if (event.button === rightButton && this.#travelled < clickSlopPixels) {
      this.controls.menu(this.#pointer(event));
    }
  }

  #cancel(event: PointerEvent): void {
    this.#pressed.delete(event.pointerId);
    this.controls.tool().cancel();
  }

  /** A mouse's menu waits for the button to come up, as it may be a pan. A long touch's cannot. */
  #contextMenu(event: MouseEvent): void {
    event.preventDefault();
    if (!(event instanceof PointerEvent) || event.pointerType !== 'touch') return;
    this.controls.tool().cancel();
    this.controls.menu(this.#pointer(event));
  }

  #wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : wheelLinePixels);
    this.controls.camera.zoom(Math.exp(-pixels * zoomPerWheelPixel), this.#pixel(event));
  }
}

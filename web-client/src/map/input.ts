import { minus, type Spot } from '../protocol/geometry';
import { Gestures, type Contact, type Controls } from './gestures';

const zoomPerWheelPixel = 0.0015;
const wheelLinePixels = 30;

/** Passes the browser's events on the map to its gestures. Returns what stops that. */
export function listenTo(surface: HTMLElement, controls: Controls): () => void {
  const gestures = new Gestures(controls);
  const gone = new AbortController();

  function on<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) {
    surface.addEventListener(type, listener, { signal: gone.signal, passive: false });
  }

  function pixelOf({ clientX, clientY }: MouseEvent): Spot {
    return minus({ x: clientX, y: clientY }, surface.getBoundingClientRect());
  }

  function contactOf(event: PointerEvent): Contact {
    const { pointerId: id, button, shiftKey: shift, altKey: alt } = event;
    return { id, pixel: pixelOf(event), button, shift, alt, touch: event.pointerType === 'touch' };
  }

  on('pointerdown', (event) => {
    surface.setPointerCapture(event.pointerId);
    gestures.down(contactOf(event));
  });
  on('pointermove', (event) => gestures.move(contactOf(event)));
  on('pointerup', (event) => gestures.up(contactOf(event)));
  on('pointercancel', ({ pointerId }) => gestures.lose(pointerId));
  on('pointerleave', ({ pointerType }) => pointerType === 'touch' || gestures.leave());
  on('contextmenu', (event) => event.preventDefault());
  on('touchstart', (event) => {
    // Otherwise a tap's click lands on the menu that it opened, and a flick swallows the next tap.
    if (event.cancelable) event.preventDefault();
    // Without that click, a phone's keyboard would stay over the map.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  on('wheel', (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : wheelLinePixels);
    controls.camera.zoom(Math.exp(-pixels * zoomPerWheelPixel), pixelOf(event));
  });
  return () => gone.abort();
}

import { distance, type Spot } from '../protocol/geometry';

const holdMs = 500;
/** A press that strays further is a drag. */
export const slopPixels = 8;

/** Tells a press that is held still from a click or a drag. */
export class Hold {
  #from?: Spot;
  #timer?: ReturnType<typeof setTimeout>;

  begin(pixel: Spot, held: () => void): void {
    this.end();
    this.#from = pixel;
    this.#timer = setTimeout(held, holdMs);
  }

  move(pixel: Spot): void {
    if (this.#from && distance(this.#from, pixel) > slopPixels) this.end();
  }

  end(): void {
    clearTimeout(this.#timer);
    this.#from = undefined;
  }
}

/** An attachment for a finger's long press, which is then no click. Safari has no event for it. */
export function onLongPress(pressed: (event: PointerEvent) => void) {
  return (element: HTMLElement) => {
    const gone = new AbortController();
    const options = { signal: gone.signal };
    const hold = new Hold();
    let held = false;
    const down = (event: PointerEvent) => {
      held = false;
      if (event.pointerType !== 'touch') return;
      hold.begin(event, () => {
        held = true;
        pressed(event);
      });
    };
    element.addEventListener('pointerdown', down, options);
    element.addEventListener('pointermove', (event) => hold.move(event), options);
    element.addEventListener('pointerup', () => hold.end(), options);
    element.addEventListener('pointercancel', () => hold.end(), options);
    element.addEventListener('touchend', (event) => held && event.preventDefault(), options);
    return () => {
      hold.end();
      gone.abort();
    };
  };
}

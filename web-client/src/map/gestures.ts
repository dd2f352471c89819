import { distance, midway, minus, type Spot } from '../protocol/geometry';
import type { Pointer, Tool } from '../tools/tool';
import type { Camera } from './camera.svelte';
import { Hold, slopPixels } from './hold';

export interface Controls {
  camera: Camera;
  tool(): Tool;
  spaceHeld(): boolean;
  /** Whether a finger that lands here drags for the tool. Otherwise it pans, or taps. */
  grabs(pointer: Pointer): boolean;
  menu(pointer: Pointer): void;
  /** Told where the mouse is, until it leaves. */
  hover(at?: Spot): void;
  /** Returns whether it made something of a press that is held still, which is then no click. */
  hold(pointer: Pointer): boolean;
}

/** A mouse, pen or finger at one moment. */
export interface Contact extends Pick<Pointer, 'shift' | 'alt' | 'touch'> {
  id: number;
  pixel: Spot;
  button: number;
}

const [leftButton, rightButton] = [0, 2];

/** Shares what pointers do out between the camera and the tool in hand. */
export class Gestures {
  /** Where each pressed pointer last was. */
  readonly #pressed = new Map<number, Spot>();
  readonly #hold = new Hold();
  #start: Spot = { x: 0, y: 0 };
  #panning = false;
  /** The press may yet prove a click. */
  #still = false;
  #held = false;

  constructor(private readonly controls: Controls) {}

  down(contact: Contact): void {
    const { controls } = this;
    const pointer = this.#pointer(contact);
    this.#pressed.set(contact.id, contact.pixel);
    this.#start = contact.pixel;
    this.#still = this.#pressed.size === 1;
    this.#held = false;
    const plain = this.#still && contact.button === leftButton && !controls.spaceHeld();
    this.#panning = !plain || (!!contact.touch && !controls.grabs(pointer));
    if (plain) this.#hold.begin(contact.pixel, () => (this.#held = controls.hold(pointer)));
    else this.#hold.end();
    if (this.#panning) this.#interrupt();
    else controls.tool().down(pointer);
  }

  move(contact: Contact): void {
    const { camera } = this.controls;
    const { id, pixel: now } = contact;
    const last = this.#pressed.get(id);
    if (!contact.touch) this.controls.hover(camera.spotAt(now));
    this.#hold.move(now);
    this.#still &&= distance(now, this.#start) <= slopPixels;
    if (last) this.#pressed.set(id, now);
    if (!last || !this.#panning) return this.controls.tool().move(this.#pointer(contact));

    const other = [...this.#pressed].find(([each]) => each !== id)?.[1];
    if (!other) return camera.pan(minus(now, last));
    camera.pan(minus(midway(now, other), midway(last, other)));
    camera.zoom(distance(now, other) / Math.max(distance(last, other), 1), midway(now, other));
  }

  up(contact: Contact): void {
    if (!this.#pressed.delete(contact.id)) return;
    this.#hold.end();
    const tool = this.controls.tool();
    const pointer = this.#pointer(contact);
    if (this.#held && this.#still) return this.#interrupt();
    if (!this.#panning) return tool.up(pointer);
    if (!this.#still) return;
    if (contact.touch) {
      tool.down(pointer);
      tool.up(pointer);
    } else if (contact.button === rightButton) {
      // It waited for the button to come up, as it might have been a pan.
      if (tool.menu) tool.menu(pointer);
      else this.controls.menu(pointer);
    }
  }

  /** The browser has taken a pointer away. */
  lose(id: number): void {
    this.#pressed.delete(id);
    this.#hold.end();
    this.#interrupt();
  }

  leave(): void {
    this.controls.hover();
    this.#interrupt();
  }

  #interrupt(): void {
    const tool = this.controls.tool();
    if (tool.interrupt) tool.interrupt();
    else tool.cancel();
  }

  #pointer({ pixel, shift, alt, touch }: Contact): Pointer {
    const { camera } = this.controls;
    return { at: camera.spotAt(pixel), reach: camera.badgeRadius, shift, alt, touch };
  }
}

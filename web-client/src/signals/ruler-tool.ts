import { centreOf, distance, squareAt, type Spot } from '../protocol/geometry';
import type { Board } from '../tools/board.svelte';
import type { Pointer, Tool } from '../tools/tool';
import type { Measuring } from './measuring.svelte';

/** The server takes one more, which is the pointer's. */
const mostWaypoints = 49;

/**
 * A drag measures one stretch, and another from its end goes on from there. Clicks set waypoints,
 * until the last is clicked again.
 */
export class RulerTool implements Tool {
  #waypoints: Spot[] = [];
  /** Its end follows the pointer. */
  #open = false;
  #press?: { at: Spot; before: Spot[]; began: boolean };

  constructor(
    private readonly board: Board,
    private readonly measuring: Measuring,
  ) {}

  down(pointer: Pointer): void {
    const began = !this.#open && !this.#endsAt(pointer);
    this.#press = { at: pointer.at, before: this.#waypoints, began };
    if (began) this.#waypoints = [this.#spot(pointer)];
    this.move(pointer);
  }

  move(pointer: Pointer): void {
    if (this.#open || this.#press) this.measuring.lay(this.#reaching(pointer));
  }

  up(pointer: Pointer): void {
    if (!this.#press) return;
    const { at, began } = this.#press;
    const clicked = distance(at, pointer.at) <= pointer.reach;
    this.#open = clicked && (began || !this.#endsAt(pointer));
    this.#waypoints = this.#reaching(pointer);
    if (this.#waypoints.length > mostWaypoints) this.#open = false;
    this.#press = undefined;
    this.interrupt();
  }

  /** The first finger of a pinch is no waypoint. */
  interrupt(): void {
    this.#waypoints = this.#press?.before ?? this.#waypoints;
    this.#press = undefined;
    this.measuring.lay(this.#waypoints);
  }

  /** Takes the last waypoint back. */
  menu(): void {
    this.#waypoints = this.#waypoints.slice(0, -1);
    this.#open &&= this.#waypoints.length > 0;
    this.interrupt();
  }

  cancel(): void {
    this.#waypoints = [];
    this.#open = false;
    this.#press = undefined;
    this.interrupt();
  }

  #reaching(pointer: Pointer): Spot[] {
    if (this.#endsAt(pointer)) return this.#waypoints;
    return [...this.#waypoints.slice(0, mostWaypoints), this.#spot(pointer)];
  }

  #endsAt(pointer: Pointer): boolean {
    const end = this.#waypoints.at(-1);
    return !!end && distance(end, this.#spot(pointer)) <= pointer.reach;
  }

  #spot({ at, alt }: Pointer): Spot {
    const { board } = this;
    if (alt || board.form === 'overview') return board.onMap(at);
    return centreOf({ at: squareAt(board.onMap(at, 0.5)), span: 1 });
  }
}

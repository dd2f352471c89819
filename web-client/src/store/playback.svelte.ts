import { changedKeys } from '../protocol/collections';
import type { Handle, Place, View } from '../protocol/generated';
import { minus } from '../protocol/geometry';
import { emptyView } from './beats';

export const stepMs = 110;
/** Further behind than this, the map skips ahead. */
const mostQueued = 60;

export function placeOf(view: View, handle: Handle): Place | undefined {
  return view.tokens[handle]?.place ?? view.markers[handle]?.place;
}

/** Those that moved by one square. One that moved further was lifted, and does not glide. */
function steppers(before: View, after: View): Handle[] {
  const changed = [
    ...changedKeys(before.tokens, after.tokens),
    ...changedKeys(before.markers, after.markers),
  ];
  return changed.map(Number).filter((handle) => {
    const [from, to] = [placeOf(before, handle), placeOf(after, handle)];
    if (!from || !to) return false;
    const step = minus(to.at, from.at);
    return Math.max(Math.abs(step.x), Math.abs(step.y)) === 1;
  });
}

/** The view that the map shows, which trails the store's so that a walk plays square by square. */
export class Playback {
  view = $state.raw(emptyView);
  gliding = $state.raw<Handle[]>([]);
  #queue: View[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly animates: () => boolean) {}

  glides(handle: Handle): boolean {
    return this.gliding.includes(handle);
  }

  jumpTo(view: View): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#queue = [];
    this.view = view;
    this.gliding = [];
  }

  play(view: View): void {
    if (!this.animates()) return this.jumpTo(view);
    this.#queue = [...this.#queue.slice(-mostQueued), view];
    if (this.#timer === undefined) this.#advance();
  }

  #advance(): void {
    this.#timer = undefined;
    this.gliding = [];
    for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
      this.gliding = steppers(this.view, next);
      this.view = next;
      if (this.gliding.length === 0) continue;
      this.#timer = setTimeout(() => this.#advance(), stepMs);
      return;
    }
  }
}

import type { Aiming } from '../fight/aiming.svelte';
import type { Act } from '../protocol/generated';
import { distance, type Spot } from '../protocol/geometry';
import type { Pointer, Tool } from './tool';

/**
 * Takes the clicks that aim an action. A click on anything else calls the action off. A finger
 * cannot hover, so its first tap only shows what would happen, and a second one confirms that.
 */
export class AimTool implements Tool {
  #pressedAt?: Spot;
  /** Where a finger left the aim. */
  #resting?: Spot;

  constructor(
    private readonly aiming: Aiming,
    private readonly finish: (act?: Act) => void,
  ) {}

  down({ at }: Pointer): void {
    this.aiming.at = this.#pressedAt = at;
  }

  move({ at }: Pointer): void {
    this.aiming.at = at;
  }

  up({ at, reach, touch }: Pointer): void {
    if (!this.#pressedAt) return;
    const tapped = distance(this.#pressedAt, at) <= reach;
    const shown = this.#resting && this.#prospectAt(this.#resting);
    const repeats = this.#prospectAt(at) === shown;
    const { aiming } = this;
    const target = aiming.pointedAt;
    this.#pressedAt = undefined;

    if (touch && (target === undefined || aiming.mostTargets === 1) && !(tapped && repeats)) {
      return this.#rest(target !== undefined && aiming.isOwn(target) ? undefined : at);
    }
    if (target !== undefined) {
      const outcome = aiming.name(target, touch && aiming.mostTargets > 1);
      if (outcome) this.finish(outcome.act);
      else if (touch) this.#rest(aiming.chosen.includes(target) ? at : undefined);
    } else if (aiming.chosen.length === 0) {
      // A slip between two targets loses nothing.
      this.finish(aiming.prospect);
    }
  }

  interrupt(): void {
    this.#pressedAt = undefined;
    this.aiming.at = this.#resting;
  }

  cancel(): void {
    this.#resting = undefined;
    this.interrupt();
  }

  #prospectAt(at: Spot): string | undefined {
    this.aiming.at = at;
    return JSON.stringify(this.aiming.prospect);
  }

  #rest(at: Spot | undefined): void {
    this.aiming.at = at;
    this.aiming.at = this.#resting = this.aiming.prospect && at;
    this.aiming.byTouch = true;
  }
}

import type { Aiming } from '../fight/aiming.svelte';
import type { Act } from '../protocol/generated';
import type { Pointer, Tool } from './tool';

/** Takes the clicks that aim an action. A click on anything else calls the action off. */
export class AimTool implements Tool {
  #pressed = false;

  constructor(
    private readonly aiming: Aiming,
    private readonly finish: (act?: Act) => void,
  ) {}

  down({ at }: Pointer): void {
    this.#pressed = true;
    this.aiming.at = at;
  }

  move({ at }: Pointer): void {
    this.aiming.at = at;
  }

  up({ at }: Pointer): void {
    if (!this.#pressed) return;
    this.#pressed = false;
    const { aiming } = this;
    aiming.at = at;
    const target = aiming.pointedAt;
    if (target === undefined) {
      // A slip between two targets loses nothing.
      if (aiming.chosen.length === 0) this.finish(aiming.prospect);
      return;
    }
    if (aiming.offer.aim === 'foe' && aiming.creatures.includes(target)) return this.finish();
    aiming.choose(target);
    if (aiming.chosen.length >= aiming.mostTargets) this.finish(aiming.against(aiming.chosen));
  }

  cancel(): void {
    this.#pressed = false;
    this.aiming.at = undefined;
  }
}

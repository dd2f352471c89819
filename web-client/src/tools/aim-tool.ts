import type { Act, Handle, Offer, Place, Square } from '../protocol/generated';
import { same, squareAt } from '../protocol/geometry';
import type { Board } from './board.svelte';
import { creatureAt } from './things';
import type { Pointer, Tool } from './tool';

/** An action that waits for its square or its target. */
export interface Aiming {
  creature: Handle;
  offer: Offer;
}

export function squaresBeside({ at: { x, y }, span }: Place): Square[] {
  return Array.from({ length: span }, (_, along) => [
    { x: x + along, y: y - 1 },
    { x: x + span, y: y + along },
    { x: x + along, y: y + span },
    { x: x - 1, y: y + along },
  ]).flat();
}

/** Takes the click that aims an action. A click on anything else calls the action off. */
export class AimTool implements Tool {
  #pressed = false;

  constructor(
    private readonly board: Board,
    private readonly aiming: Aiming,
    private readonly putAway: () => void,
  ) {}

  down(): void {
    this.#pressed = true;
  }

  move({ at }: Pointer): void {
    if (this.aiming.offer.aim === 'target') this.board.hover(creatureAt(this.board.view, at));
  }

  up(pointer: Pointer): void {
    if (!this.#pressed) return;
    const { creature, offer } = this.aiming;
    const aim = this.#aimAt(pointer);
    if (aim) void this.board.session.send({ type: 'act', creature, action: offer.action, ...aim });
    this.putAway();
  }

  cancel(): void {
    this.#pressed = false;
    this.board.hover(undefined);
  }

  #aimAt({ at }: Pointer): Pick<Act, 'square' | 'target'> | undefined {
    const { view } = this.board;
    if (this.aiming.offer.aim === 'target') {
      const target = creatureAt(view, at)?.handle;
      return target === undefined ? undefined : { target };
    }
    const place = view.tokens[this.aiming.creature]?.place;
    const square = place && squaresBeside(place).find((each) => same(each, squareAt(at)));
    return square && { square };
  }
}

import type { Motion } from '../../protocol/generated';
import { midway, minus, plus, type Spot } from '../../protocol/geometry';

/** A stretch of a route that is covered in one way. It starts where the one before it ended. */
export interface Stretch {
  motion: Motion;
  spots: Spot[];
}

/** There is one more of the `spots` than of the `motions`, since they start with the walker's own. */
export function stretchesOf(spots: Spot[], motions: Motion[] = []): Stretch[] {
  const stretches: Stretch[] = [];
  spots.slice(1).forEach((spot, step) => {
    const motion = motions[step] ?? 'walk';
    const last = stretches.at(-1);
    if (last?.motion === motion) last.spots.push(spot);
    else stretches.push({ motion, spots: spots.slice(step, step + 2) });
  });
  return stretches;
}

/** The top of a jump's arc. It bows upwards, or to the right where the jump runs up or down. */
export function crestOf(from: Spot, to: Spot, bow: number): Spot {
  const { x, y } = minus(to, from);
  const side = (x === 0 ? Math.sign(y) : Math.sign(x)) * (bow / Math.hypot(x, y));
  return plus(midway(from, to), { x: y * side, y: -x * side });
}

import { withoutMounts } from '../fight/riding';
import type { Handle, Square, View } from '../protocol/generated';
import { plus } from '../protocol/geometry';
import type { Move } from './sketch';

/** Shifts a group as it stands. The foremost goes first, so that none is in another's way. */
export function shifted(view: View, creatures: Handle[], by: Square): Move[] {
  const lead = ({ from }: Move) => from.x * by.x + from.y * by.y;
  return withoutMounts(view, creatures)
    .flatMap((creature) => {
      const from = view.tokens[creature]?.place?.at;
      return from ? [{ creature, from, to: plus(from, by) }] : [];
    })
    .sort((a, b) => lead(b) - lead(a));
}

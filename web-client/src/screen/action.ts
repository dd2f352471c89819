import { whoseTurn } from '../fight/turns';
import { changedKeys } from '../protocol/collections';
import type { Handle, View } from '../protocol/generated';
import { centreOf, distance, same, type Spot } from '../protocol/geometry';
import { placeOf } from '../store/playback.svelte';
import { placedTokens } from '../tools/things';

/** Who has just become the centre of the action: those whose turn began, or else those who moved. */
export function latestActors(before: View, after: View): Handle[] {
  const acting = whoseTurn(after);
  if (acting.length > 0 && acting[0] !== whoseTurn(before)[0]) return acting;
  return changedKeys(before.tokens, after.tokens)
    .map(Number)
    .filter((creature) => {
      const [from, to] = [before, after].map((view) => placeOf(view, creature));
      return from && to && !same(from.at, to.at);
    });
}

/** Where the actors stand, and those of the party within `near` squares. Without any, the party. */
export function spotsToShow(view: View, actors: Handle[], near: number): Spot[] {
  const action = actors.flatMap((actor) => placeOf(view, actor) ?? []).map(centreOf);
  const party = placedTokens(view)
    .filter(({ token }) => token.side === 'party')
    .map(({ place }) => centreOf(place));
  if (action.length === 0) return party;
  return [...action, ...party.filter((spot) => action.some((at) => distance(at, spot) <= near))];
}

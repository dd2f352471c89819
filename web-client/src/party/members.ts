import { isDead } from '../fight/turns';
import { numbered } from '../protocol/collections';
import type { Handle, Token, View } from '../protocol/generated';
import { centreOf, distance } from '../protocol/geometry';
import type { Store } from '../store/store.svelte';

type Entry = [Handle, Token];

const living = ({ tokens }: View): Entry[] =>
  numbered(tokens).filter(([, token]) => !token.object && !isDead(token));

/** In whatever scene they stand. */
export const membersOf = (view: View): Entry[] =>
  living(view).filter(([, { side }]) => side === 'party');

/** Those for whom a seat may take things. The DM's monsters are left out. */
export function takersOf({ view, isDm }: Store): Entry[] {
  return (isDm ? membersOf(view) : living(view)).filter(([, { sheet }]) => sheet);
}

const mostReceivers = 8;

/** The nearest in its scene, its own side first. */
export function receiversFrom(view: View, giver: Handle): Entry[] {
  const { place: from, side } = view.tokens[giver] ?? {};
  const far = ({ place }: Token) => (from && place ? distance(centreOf(from), centreOf(place)) : 0);
  const foreign = (token: Token) => Number(token.side !== side);
  return living(view)
    .filter(([handle, { place }]) => handle !== giver && place)
    .sort(([, a], [, b]) => foreign(a) - foreign(b) || far(a) - far(b))
    .slice(0, mostReceivers);
}

export function defeatedIn({ tokens }: View): Handle[] {
  return numbered(tokens)
    .filter(([, token]) => token.place && token.side === 'enemy' && isDead(token))
    .map(([handle]) => handle);
}

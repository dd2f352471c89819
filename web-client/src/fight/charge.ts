// In a fight, a token that is dropped on a foe walks up to it and strikes.

import type { Handle, Offer, Place, Route, Side, Square } from '../protocol/generated';
import { distance, same, type Spot } from '../protocol/geometry';
import type { Board } from '../tools/board.svelte';
import { creatureAt } from '../tools/things';
import { actOf } from './aiming.svelte';
import { powerOf } from './offers';
import { isDead } from './turns';

export interface Charge {
  target: Handle;
  place: Place;
  offer: Offer;
}

export const noApproach = 'There is no way to its side.';

const foes: Record<Side, Side[]> = {
  party: ['enemy'],
  ally: ['enemy'],
  neutral: [],
  enemy: ['party', 'ally'],
};

/** It strikes with the first melee weapon on its bar. */
export function chargeAt(board: Board, creature: Handle, at: Spot): Charge | undefined {
  const { tokens } = board.view;
  const own = tokens[creature];
  const target = creatureAt(board.view, at)?.handle;
  const foe = target === undefined ? undefined : tokens[target];
  if (target === undefined || !own?.sheet?.budget || !foe?.place || isDead(foe)) return undefined;
  if (!own.side || !foe.side || !foes[own.side].includes(foe.side)) return undefined;
  const statistics = board.session.sheets.of(creature)?.statistics ?? {};
  const offer = board.barOf(creature).find((each) => {
    const isReady = each.kind === 'attack' && each.aim === 'foe' && !each.barred;
    const weapon = statistics.inventory?.find(({ name }) => name === each.label)?.weapon;
    return isReady && (weapon ? !weapon.ranged : powerOf(each, statistics)?.reach);
  });
  return offer && { target, place: foe.place, offer };
}

/** Where a creature of this span would touch the place, corners too. */
function squaresTouching({ at, span: its }: Place, span: number): Square[] {
  const offsets = Array.from({ length: its + span + 1 }, (_, index) => index - span);
  const isEdge = (offset: number) => offset === -span || offset === its;
  return offsets.flatMap((x) => {
    return offsets.flatMap((y) => (isEdge(x) || isEdge(y) ? [{ x: at.x + x, y: at.y + y }] : []));
  });
}

/** The shortest way to a foe's side. It has no squares if the creature stands there already. */
export async function approach(
  { session, view }: Board,
  creature: Handle,
  { place }: Charge,
): Promise<Route | undefined> {
  const own = view.tokens[creature]?.place;
  if (!own) return undefined;
  const ends = squaresTouching(place, own.span);
  if (ends.some((end) => same(end, own.at))) return { type: 'route', squares: [], length: 0 };
  const findings = await Promise.all(
    ends
      .sort((a, b) => distance(a, own.at) - distance(b, own.at))
      .map((to) => session.connection.find({ type: 'find-route', creature, to })),
  );
  const routes = findings.filter((finding) => finding?.type === 'route');
  return routes.sort((a, b) => a.length - b.length)[0];
}

/** It does not strike if its walk was cut short, or waits for somebody's answer. */
export async function makeCharge(board: Board, creature: Handle, charge: Charge, careful?: true) {
  const { session } = board;
  const standing = () => board.view.tokens[creature]?.place?.at;
  const from = standing();
  const route = await approach(board, creature, charge);
  if (!from || !route) return session.toasts.show(noApproach, 'warning');
  const to = route.squares.at(-1) ?? from;
  if (!same(from, to)) await session.send({ type: 'walk', creature, from, to, careful });
  const reached = standing();
  if (!reached || !same(reached, to)) return;
  await board.act({ ...actOf([creature], charge.offer, {}), target: charge.target });
}

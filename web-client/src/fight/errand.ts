// A token that is dropped on another walks up to it, and strikes a foe or mounts a steed.

import type { Handle, Place, Route, Side, Square, Token } from '../protocol/generated';
import { distance, minus, plus, same, type Spot } from '../protocol/geometry';
import type { Board } from '../tools/board.svelte';
import { creatureAt } from '../tools/things';
import { powerOf } from './offers';
import { footingOf, isLarger, riderOf } from './riding';
import { isDead } from './turns';

export interface Errand {
  target: Handle;
  /** What the creature has to come up to. */
  place: Place;
  action: string;
  label: string;
}

type Deed = Pick<Errand, 'action' | 'label'>;

export interface Manner {
  careful?: true;
  slow?: true;
}

export const noApproach = 'There is no way to its side.';

const foes: Record<Side, Side[]> = {
  party: ['enemy'],
  ally: ['enemy'],
  neutral: [],
  enemy: ['party', 'ally'],
};

/** In a fight, it strikes with the first melee weapon on its bar. */
function blowOf(board: Board, creature: Handle): Deed | undefined {
  if (!board.view.tokens[creature]?.sheet?.budget) return undefined;
  const statistics = board.session.sheets.of(creature)?.statistics ?? {};
  const offer = board.actions.barOf(creature).find((each) => {
    const isReady = each.kind === 'attack' && each.aim === 'foe' && !each.barred;
    const weapon = statistics.inventory?.find(({ name }) => name === each.label)?.weapon;
    return isReady && (weapon ? !weapon.ranged : powerOf(each, statistics)?.reach);
  });
  return offer && { action: offer.action, label: `Attack with ${offer.label}` };
}

const areFoes = (one: Token, other: Token) => foes[one.side].includes(other.side);

/** Whether mounting is what a drop would mean. The server says whether it is allowed. */
export function wouldMount({ view, isTactical }: Board, rider: Handle, mount: Handle): boolean {
  const [own, other] = [view.tokens[rider], view.tokens[mount]];
  if (!isTactical || !own || !other || own.object || other.object || isDead(other)) return false;
  const isFree = (each: Handle) => !view.tokens[each]?.mounted && riderOf(view, each) === undefined;
  return isLarger(other, own) && !areFoes(own, other) && isFree(rider) && isFree(mount);
}

export function mounting({ view }: Board, target: Handle): Errand | undefined {
  const place = footingOf(view, target);
  return place && { target, place, action: 'mount', label: 'Mount' };
}

export function errandAt(board: Board, creature: Handle, at: Spot): Errand | undefined {
  const { view } = board;
  const target = creatureAt(view, at)?.handle;
  if (target === undefined) return undefined;
  if (wouldMount(board, creature, target)) return mounting(board, target);
  const [own, other, place] = [view.tokens[creature], view.tokens[target], footingOf(view, target)];
  if (!own || !other || !place || isDead(other) || !areFoes(own, other)) return undefined;
  const blow = blowOf(board, creature);
  return blow && { target, place, ...blow };
}

/** Where a creature of this span would touch the place, corners too. */
function squaresTouching({ at, span: its }: Place, span: number): Square[] {
  const offsets = Array.from({ length: its + span + 1 }, (_, index) => index - span);
  const isEdge = (offset: number) => offset === -span || offset === its;
  return offsets.flatMap((x) => {
    return offsets.flatMap((y) => (isEdge(x) || isEdge(y) ? [{ x: at.x + x, y: at.y + y }] : []));
  });
}

/** The shortest way to another's side. It has no squares if the creature stands there already. */
export async function approach(
  { session, view }: Board,
  creature: Handle,
  { place }: Errand,
  { slow }: Manner,
): Promise<Route | undefined> {
  const [own, footing] = [view.tokens[creature]?.place, footingOf(view, creature)];
  if (!own || !footing) return undefined;
  const ends = squaresTouching(place, footing.span).map((end) =>
    plus(end, minus(own.at, footing.at)),
  );
  if (ends.some((end) => same(end, own.at))) return { type: 'route', squares: [], length: 0 };
  const findings = await Promise.all(
    ends
      .sort((a, b) => distance(a, own.at) - distance(b, own.at))
      .map((to) => session.connection.find({ type: 'find-route', creature, to, slow })),
  );
  return findings
    .filter((finding) => finding?.type === 'route')
    .filter(({ motions }) => !motions?.includes('fall'))
    .sort((a, b) => a.length - b.length)[0];
}

/** It does no more if its walk was cut short, or waits for somebody's answer. */
export async function runErrand(board: Board, creature: Handle, errand: Errand, manner: Manner) {
  const { session } = board;
  const standing = () => board.view.tokens[creature]?.place?.at;
  const from = standing();
  const route = await approach(board, creature, errand, manner);
  if (!from || !route) return session.toasts.show(noApproach, 'warning');
  const to = route.squares.at(-1) ?? from;
  if (!same(from, to)) await session.send({ type: 'walk', creature, from, to, ...manner });
  const reached = standing();
  if (!reached || !same(reached, to)) return;
  await board.actions.send({ type: 'act', creature, action: errand.action, target: errand.target });
}

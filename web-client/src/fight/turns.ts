import { numbered } from '../protocol/collections';
import type { Handle, Token, View } from '../protocol/generated';
import { distance } from '../protocol/geometry';
import type { Session } from '../store/session.svelte';
import { commonName } from '../table/naming';

/** An idle creature further than this from the party, in squares, is in some other room. */
const farOff = 12;

/** Its sheet has those that were set on it, and the token those that spells bring too. */
export const conditionsOf = ({ sheet, conditions = [] }: Token): string[] => [
  ...new Set([...(sheet?.conditions ?? []), ...conditions]),
];

export const isDead = (token: Token): boolean => conditionsOf(token).includes('dead');

export const fighters = ({ order }: View): Handle[] =>
  order.ranks.flatMap(({ creatures }) => creatures);

export const whoseTurn = ({ order }: View): Handle[] =>
  order.ranks.find(({ current }) => current)?.creatures ?? [];

/** Those who may move and act out of turn, while a question of theirs is open. */
export const inInterlude = ({ prompts }: View): Handle[] =>
  Object.values(prompts).flatMap(({ creature, interlude }) => (interlude ? [creature] : []));

/** Whether a player is at the table to act for it. */
export function isPlayed({ seats, tokens }: View, creature: Handle): boolean {
  const holder = tokens[creature]?.holder;
  return holder !== undefined && seats[holder]?.role === 'player' && seats[holder].online;
}

/** The living creatures of this scene that the seat commands. */
export function onStage(view: View): Handle[] {
  return numbered(view.tokens)
    .filter(([, token]) => token.place && token.sheet && !isDead(token))
    .filter(([, { object, sheet }]) => !object || sheet?.disguise)
    .map(([handle]) => handle);
}

export const partyOf = (view: View): Handle[] =>
  onStage(view).filter((creature) => view.tokens[creature]?.side === 'party');

/** Who would be drawn into a fight that broke out now. */
export function likelyFighters(view: View): Handle[] {
  const party = partyOf(view).flatMap((member) => view.tokens[member]?.place?.at ?? []);
  return onStage(view).filter((creature) => {
    const { place, sheet, side } = view.tokens[creature] ?? {};
    const near = party.some((at) => place && distance(at, place.at) <= farOff);
    return !sheet?.veiled && (!sheet?.idle || near || side === 'party' || party.length === 0);
  });
}

/** Puts together the DM's monsters that have one name and side. The party comes first. */
export function packsOf({ tokens }: View, creatures: Handle[]): Handle[][] {
  const packs = new Map<string, Handle[]>();
  for (const creature of creatures) {
    const { name = '', side, holder } = tokens[creature] ?? {};
    const alone = side === 'party' || holder !== undefined;
    const key = alone ? String(creature) : `${side} ${commonName(name)}`;
    packs.set(key, [...(packs.get(key) ?? []), creature]);
  }
  const outside = ([first = 0]: Handle[]) => Number(tokens[first]?.side !== 'party');
  return [...packs.values()].sort((a, b) => outside(a) - outside(b));
}

/** Ends the current turn if the seat may, or lets go of one that the DM holds. */
export function endTurn(session: Session): void {
  const { view, scene, onlyWatches } = session.store;
  const { round, hold } = view.order;
  const creature = whoseTurn(view).find((each) => view.tokens[each]?.sheet);
  if (onlyWatches || scene === undefined) return;
  if (hold === 'now') void session.send({ type: 'hold-turn', scene, hold: 'none' });
  else if (creature !== undefined && round)
    void session.send({ type: 'end-turn', creature, round });
}

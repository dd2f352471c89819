// Where each of a creature's offers goes on the action bar, and how it looks there.

import type { SymbolName } from '../icons/names';
import type * as wire from '../protocol/generated';
import { spellLevel } from '../sheet/words';

/** They are on offer only when they are called for. */
const pressing = [
  'stand-up',
  'escape',
  'let-go',
  'revert',
  'stop-hiding',
  'lean-back',
  'spend-hit-die',
  'douse',
  'breathe',
  'land',
];
export const riding = ['spur', 'dismount', 'take-reins', 'give-rein'];
/** Nearly everyone has these, and hardly ever needs them. */
const rare = ['improvised', 'improvised-thrown', 'torch', 'rise', 'descend'];
const exploring = ['level-up', 'hide', 'allow-hiding', 'search', 'peek', 'point-out'];
const fighting = ['dash', 'disengage', 'hide'];
const unarmed = 'unarmed-strike';
const mostPinned = { attacks: 4, attacksAtPeace: 1, features: 2 };

const icons: Record<string, SymbolName> = {
  hide: 'venetian-mask',
  'hide-from-all': 'venetian-mask',
  'stop-hiding': 'venetian-mask',
  'allow-hiding': 'barrel',
  search: 'search',
  peek: 'eye',
  'lean-back': 'undo-2',
  revert: 'undo-2',
  'point-out': 'pointer',
  dash: 'chevrons-right',
  disengage: 'footprints',
  dodge: 'shield',
  help: 'hand-helping',
  ready: 'hourglass',
  'stand-up': 'arrow-up-from-line',
  'first-aid': 'heart-pulse',
  'spend-hit-die': 'heart-pulse',
  mount: 'chess-knight',
  dismount: 'arrow-down-to-line',
  'take-reins': 'lasso',
  'give-rein': 'hand',
  spur: 'rabbit',
  improvised: 'hammer',
  'improvised-thrown': 'hand-grab',
  torch: 'flame',
  douse: 'fire-extinguisher',
  'douse-other': 'fire-extinguisher',
  rise: 'chevrons-up',
  descend: 'chevrons-down',
  fall: 'arrow-down-from-line',
  'hold-breath': 'droplet',
  breathe: 'wind',
  'ride-item': 'broom',
  land: 'plane-landing',
  'send-item': 'send-horizontal',
  'recall-item': 'undo-2',
  'level-up': 'trending-up',
};

const kinds: Record<wire.OfferKind, { heading: string; icon: SymbolName }> = {
  attack: { heading: 'Attacks', icon: 'sword' },
  spell: { heading: 'Spells', icon: 'sparkles' },
  feature: { heading: 'Features', icon: 'star' },
  item: { heading: 'Items', icon: 'flask-round' },
  action: { heading: 'Actions', icon: 'zap' },
  manoeuvre: { heading: 'Manoeuvres', icon: 'hand' },
  stance: { heading: 'Stance', icon: 'person-standing' },
};

export interface Shelf {
  heading: string;
  offers: wire.Offer[];
}

export function iconOf({ action, kind }: wire.Offer): SymbolName {
  return icons[action] ?? kinds[kind].icon;
}

export const isRare = ({ action }: wire.Offer): boolean => rare.includes(action);

function spellOf({ action, spell: id }: wire.Offer, spells: wire.Spell[]) {
  const spell = spells.find((each) => each.id === id);
  return { spell, power: spell?.powers?.find((each) => each.id === action) };
}

/** A weapon, a cantrip that harms, or the blow that a lasting spell allows. */
function isAttack(offer: wire.Offer, spells: wire.Spell[]): boolean {
  const { spell, power } = spellOf(offer, spells);
  if (isRare(offer) || offer.kind === 'item') return false;
  if (offer.spell === undefined) return offer.kind === 'attack' || offer.aim === 'foe';
  const harms = power?.impact?.damage ?? power?.on_failure?.damage ?? [];
  return harms.length > 0 && (spell?.level === 0 || !!power?.follows_up);
}

/**
 * Those that have a button on the bar itself, with any that it has `lately` taken from a tray. The
 * rest are a click further, in those trays.
 */
export function pinned(
  offers: wire.Offer[],
  token: wire.Token,
  spells: wire.Spell[],
  lately: string[],
): wire.Offer[] {
  const inFight = token.sheet?.budget !== undefined;
  // A spell such as Shield comes on a card, and one that is readied waits here.
  const outOfTurn = offers
    .filter(
      ({ cost, barred }) => inFight && !barred && (cost === 'legendary' || cost === 'reaction'),
    )
    .filter((offer) => !spellOf(offer, spells).power?.trigger);
  const attacks = offers.filter((offer) => offer.cost !== 'legendary' && isAttack(offer, spells));
  const armed = attacks.filter(({ action }) => action !== unarmed);
  const features = offers.filter(
    (offer) => offer.kind === 'feature' && offer.cost !== 'legendary' && !isRare(offer),
  );
  // One that comes with choices is there for a moment, in a fight or out of one.
  const fleeting = features.filter(({ choices }) => choices?.length);
  const done = [token.sheet?.hiding !== undefined && 'hide', token.peeking && 'peek'];
  // It is the mount that dashes and disengages for a rider who can spur it.
  const usual = offers.some(({ action }) => action === 'spur') ? [] : fighting;
  const offered = (ids: string[]) =>
    ids.flatMap((id) => offers.find(({ action }) => action === id) ?? []);
  const named = [...(inFight ? [...usual, ...lately] : exploring), ...pressing].filter(
    (id) => !done.includes(id),
  );
  return [
    ...new Set([
      ...withSpellsFirst(armed.length > 0 ? armed : attacks).slice(
        0,
        mostPinned[inFight ? 'attacks' : 'attacksAtPeace'],
      ),
      ...offered(riding),
      ...features.slice(0, inFight ? mostPinned.features : 0),
      ...fleeting,
      ...outOfTurn,
      ...offered(named),
    ]),
  ];
}

function withSpellsFirst(offers: wire.Offer[]): wire.Offer[] {
  return [...offers].sort((a, b) => Number(b.kind === 'spell') - Number(a.kind === 'spell'));
}

function shelved(headings: string[], offers: wire.Offer[], of: (offer: wire.Offer) => string) {
  return headings
    .map((heading) => ({ heading, offers: offers.filter((offer) => of(offer) === heading) }))
    .filter((shelf) => shelf.offers.length > 0);
}

export function byKind(offers: wire.Offer[]): Shelf[] {
  const headings = Object.values(kinds).map(({ heading }) => heading);
  return shelved(headings, offers, ({ kind }) => kinds[kind].heading);
}

/** What a lasting spell offers comes first, under "Cast". */
export function byLevel(offers: wire.Offer[], spells: wire.Spell[]): Shelf[] {
  const levels = Array.from({ length: 10 }, (_, level) => spellLevel(level));
  return shelved(['Cast', ...levels], offers, (offer) => {
    const { spell, power } = spellOf(offer, spells);
    return (spell && power && !power.follows_up && levels[spell.level]) || 'Cast';
  });
}

export function powerOf(
  { action, spell }: wire.Offer,
  { powers = [], inventory = [] }: wire.Statistics,
  { spells = [], classes = [] }: Partial<wire.Compendium> = {},
): wire.Power | undefined {
  return [
    ...(spells.find(({ id }) => id === spell)?.powers ?? []),
    ...powers,
    ...inventory.flatMap(({ power, powers = [] }) => [power, ...powers]),
    ...classes.flatMap(({ grants = [] }) => grants.map(({ power }) => power)),
  ].find((power) => power?.id === action);
}

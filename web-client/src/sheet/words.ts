// The closed sets of a sheet, as they read on screen.

import type * as wire from '../protocol/generated';
import { spelledOut } from '../protocol/words';

export const abilities: wire.Ability[] = [
  'strength',
  'dexterity',
  'constitution',
  'intelligence',
  'wisdom',
  'charisma',
];

export const skills: [wire.Skill, wire.Ability][] = [
  ['acrobatics', 'dexterity'],
  ['animal-handling', 'wisdom'],
  ['arcana', 'intelligence'],
  ['athletics', 'strength'],
  ['deception', 'charisma'],
  ['history', 'intelligence'],
  ['insight', 'wisdom'],
  ['intimidation', 'charisma'],
  ['investigation', 'intelligence'],
  ['medicine', 'wisdom'],
  ['nature', 'intelligence'],
  ['perception', 'wisdom'],
  ['performance', 'charisma'],
  ['persuasion', 'charisma'],
  ['religion', 'intelligence'],
  ['sleight-of-hand', 'dexterity'],
  ['stealth', 'dexterity'],
  ['survival', 'wisdom'],
];

export const damageTypes: wire.DamageType[] = [
  'acid',
  'bludgeoning',
  'cold',
  'fire',
  'force',
  'lightning',
  'necrotic',
  'piercing',
  'poison',
  'psychic',
  'radiant',
  'slashing',
  'thunder',
];

export const kinds = [
  'aberration',
  'beast',
  'celestial',
  'construct',
  'dragon',
  'elemental',
  'fey',
  'fiend',
  'giant',
  'humanoid',
  'monstrosity',
  'ooze',
  'plant',
  'undead',
];

export const gaits = ['walk', 'fly', 'swim', 'climb', 'burrow'];
export const figures: wire.Figure[] = ['sphere', 'cylinder', 'cube', 'cone', 'line'];
export const coins = { pp: 'Platinum', gp: 'Gold', ep: 'Electrum', sp: 'Silver', cp: 'Copper' };
export const copperInGold = 100;

export const properties: wire.Property[] = [
  'finesse',
  'heavy',
  'light',
  'loading',
  'reach',
  'thrown',
  'two-handed',
  'unwieldy',
];

/** What a modifier can bear on. Only what is `rolled` can have advantage. */
export const matters: (wire.Term & { rolled: boolean })[] = [
  ...[
    { id: 'armour-class', label: 'AC' },
    { id: 'speed', label: 'Speed' },
    { id: 'max-hit-points', label: 'Maximum hit points' },
  ].map((term) => ({ ...term, rolled: false })),
  ...[
    { id: 'attack', label: 'All attacks' },
    { id: 'attack-against', label: 'Attacks on the wearer' },
    ...termsOf(['weapon-attack', 'ranged-attack', 'strength-attack', 'initiative']),
    { id: 'save', label: 'All saves' },
    ...termsOf(['save-against-magic', 'death-save', ...abilities.map((id) => `${id}-save`)]),
    { id: 'check', label: 'All checks' },
    ...termsOf([...abilities.map((id) => `${id}-check`), ...skills.map(([skill]) => skill)]),
  ].map((term) => ({ ...term, rolled: true })),
];

export const costs: Record<wire.Cost, string> = {
  attack: 'One attack',
  action: 'Action',
  'bonus-action': 'Bonus action',
  reaction: 'Reaction',
  legendary: 'Legendary action',
  free: 'No action',
  time: 'Outside a fight',
};

export const recharges: Record<wire.Recharge, string> = {
  'long-rest': 'After a long rest',
  'short-rest': 'After a short rest',
  turn: 'Each turn',
  roll: 'On a d6',
};

export const damageDefences = [
  ['resistances', 'Resistances', 'Add a resistance'],
  ['immunities', 'Immunities', 'Add an immunity'],
  ['vulnerabilities', 'Vulnerabilities', 'Add a vulnerability'],
  ['mundane_resistances', 'Resists if nonmagical', 'Resist if nonmagical'],
  ['mundane_immunities', 'Immune if nonmagical', 'Be immune if nonmagical'],
] as const;

export const commoner = { score: 10, armourClass: 10, hitPoints: 10, speed: 30 };

export function scoreOf(statistics: wire.Statistics, ability: wire.Ability): number {
  return statistics.abilities?.[ability] ?? commoner.score;
}

export function modifierOf(statistics: wire.Statistics, ability: wire.Ability): number {
  return Math.floor((scoreOf(statistics, ability) - commoner.score) / 2);
}

export const signed = (bonus: number): string => (bonus < 0 ? `−${-bonus}` : `+${bonus}`);
export const abbreviated = (ability: string): string => spelledOut(ability.slice(0, 3));
export const spellLevel = (level: number): string => (level ? `Level ${level}` : 'Cantrips');

/** Ids as the choices of a Field, after a choice of none if that has a label. */
export function choicesOf(ids: readonly string[], none?: string): Record<string, string> {
  const choices = ids.map((id) => [id, spelledOut(id)]);
  return Object.fromEntries(none === undefined ? choices : [['', none], ...choices]);
}

export function termsOf(ids: readonly string[]): wire.Term[] {
  return ids.map((id) => ({ id, label: spelledOut(id) }));
}

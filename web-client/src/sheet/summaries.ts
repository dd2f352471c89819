// One line each for the things on a sheet, made from the numbers that the rules use.

import type * as wire from '../protocol/generated';
import { senses, sizes, spelledOut } from '../protocol/words';
import { abbreviated, commoner, copperInGold, costs, gaits, signed } from './words';

type Part = string | false | 0 | undefined;

const joined = (parts: Part[], by = ' · ') => parts.filter(Boolean).join(by);

export const counted = (count: number, thing: string): string =>
  `${count.toLocaleString('en')} ${thing}${count === 1 ? '' : 's'}`;

/** Such as "Level 3 fighter" or "Small humanoid". */
export function lineage(size: wire.Size, statistics: wire.Statistics): string {
  const { character_class, level = 1, kind = 'humanoid' } = statistics;
  return character_class ? `Level ${level} ${character_class}` : `${sizes[size]} ${kind}`;
}

/** A printed block's notes begin with a fuller lineage, which need not be said twice. */
export function introduction({ size, statistics }: wire.StatBlock) {
  const subtitle = lineage(size, statistics);
  const [first = '', ...rest] = statistics.notes?.split('\n') ?? [];
  return first.toLowerCase().startsWith(subtitle.toLowerCase())
    ? { subtitle: first, notes: rest.join('\n').trim() }
    : { subtitle, notes: statistics.notes };
}

function damageText({ formula, type }: wire.Damage): string {
  return joined([formula.replace('{mod}', 'modifier'), type], ' ');
}

function rangeText({ range, long_range }: Pick<wire.Power, 'range' | 'long_range'>): Part {
  return range && `range ${joined([String(range), long_range && String(long_range)], '/')} ft`;
}

function impactText(impact: wire.Impact = {}): string {
  const { damage = [], conditions = [], influence, healing, temporary_hit_points } = impact;
  return joined(
    [
      damage.map(damageText).join(' + '),
      ...conditions,
      ...(influence?.conditions ?? []),
      healing && `heals ${healing}`,
      temporary_hit_points && `${temporary_hit_points} temporary hit points`,
    ],
    ', ',
  );
}

export function usesText({ count, recharge, least_roll = 6 }: wire.Uses): string {
  if (recharge === 'roll') return `Recharge ${least_roll < 6 ? `${least_roll}–6` : 6}`;
  return `${count}/${{ turn: 'turn', 'short-rest': 'rest', 'long-rest': 'day' }[recharge]}`;
}

export function powerSummary(power: wire.Power): string {
  const { attack, area, cost, reach, save, uses } = power;
  return joined([
    cost !== 'attack' && costs[cost],
    attack && (attack.improvised ? 'improvised attack' : `${signed(attack.bonus)} to hit`),
    reach && `reach ${reach} ft`,
    rangeText(power),
    area && `${area.size} ft ${area.figure}`,
    impactText(power.impact),
    save && `DC ${save.dc} ${abbreviated(save.ability)}${save.halves ? ' for half' : ''}`,
    impactText(power.on_failure),
    uses && usesText(uses),
    power.charges && counted(power.charges, 'charge'),
  ]);
}

function armourText({ armour_class, shield, most_dexterity }: wire.Armour): string {
  if (shield) return `${signed(armour_class)} AC`;
  if (most_dexterity === 0) return `AC ${armour_class}`;
  return `AC ${armour_class} + Dex${most_dexterity ? `, at most ${most_dexterity}` : ''}`;
}

/** In the largest coin that it is a whole number of. */
export function priceText(copper: number): string {
  if (copper % copperInGold === 0) return `${(copper / copperInGold).toLocaleString('en')} gp`;
  return copper % 10 === 0 ? `${copper / 10} sp` : `${copper} cp`;
}

function wornText({
  conditions,
  modifiers,
  senses,
  speeds = {},
  light,
  extra_damage,
}: wire.Influence) {
  return joined([
    words(conditions),
    modifiersSummary(modifiers),
    sensesText(senses).toLowerCase(),
    ...Object.entries(speeds).map(([gait, feet]) => `${gait} ${feet} ft`),
    light && `light ${light.bright} ft`,
    extra_damage && `+${damageText(extra_damage)}`,
  ]);
}

export function itemSummary(item: wire.Item): string {
  const { weapon, armour, power, worn, flight, food, water, weight, price } = item;
  return joined([
    weapon?.magic !== undefined && signed(weapon.magic),
    weapon?.damage && damageText(weapon.damage),
    weapon && rangeText(weapon),
    weapon?.properties?.join(', '),
    armour && armourText(armour),
    armour?.noisy && 'noisy',
    power && powerSummary(power),
    worn && wornText(worn),
    item.powers
      ?.map(({ name }) => name)
      .filter((name) => name !== item.name)
      .join(', '),
    words(item.spells?.map(({ id }) => id)),
    flight && `flies ${flight.speed} ft`,
    food && `${counted(food, 'day')} of food`,
    water && `${counted(water, 'gallon')} of water`,
    item.attunement && 'attunement',
    weight && `${weight} lb`,
    price && priceText(price),
  ]);
}

export function spellSummary(spell: wire.Spell, known?: wire.KnownSpell): string {
  const [power] = spell.powers ?? [];
  return joined([
    known?.at_will && 'At will',
    known?.per_day && `${known.per_day}/day`,
    power && costs[power.cost],
    spell.school.toLowerCase(),
    spell.concentration && 'concentration',
    spell.ritual && 'ritual',
  ]);
}

export function lightSummary({ bright, dim, cone }: wire.LightSource): string {
  return joined([`bright for ${bright} ft, then dim for ${dim} ft`, cone && `a cone of ${cone}°`]);
}

const words = (ids: string[] = []) => ids.join(', ').replaceAll('-', ' ');

export function modifiersSummary(modifiers: wire.Modifiers = {}): string {
  const on = (what: string, ids: string[] = []) => ids.length && `${what} ${words(ids)}`;
  return joined([
    words(modifiers.effects),
    ...Object.entries(modifiers.bonuses ?? {}).map(([matter, formula]) => {
      return `${formula.replace(/^(?!-)/, '+')} ${words([matter])}`;
    }),
    on('advantage on', modifiers.advantage),
    on('disadvantage on', modifiers.disadvantage),
    on('fails', modifiers.fails),
    on('succeeds on', modifiers.succeeds),
    on('resists', modifiers.resistances),
    on('absorbs', modifiers.absorbs),
    on('immune to', [...(modifiers.immunities ?? []), ...(modifiers.condition_immunities ?? [])]),
    on('immune to nonmagical', modifiers.mundane_immunities),
    modifiers.action_dc && `a DC ${modifiers.action_dc} Con save to act`,
  ]);
}

export function influenceSummary({ influence, in_force }: wire.InfluenceInfo): string {
  const { conditions, modifiers, moving_damage, rounds, save_ends, escape_dc } = influence;
  return joined([
    !in_force && 'outdone by another',
    words(conditions),
    modifiersSummary(modifiers),
    moving_damage && `${damageText(moving_damage)} when it moves`,
    save_ends && 'a save ends it',
    escape_dc && `escape DC ${escape_dc}`,
    rounds !== undefined && `${counted(rounds, 'round')} left`,
  ]);
}

export function speedsText(speeds: Record<string, wire.Feet> = {}): string {
  const others = gaits.slice(1).map((gait) => speeds[gait] && `${gait} ${speeds[gait]} ft`);
  return joined([`${speeds.walk ?? commoner.speed} ft`, ...others], ', ');
}

export function sensesText(ranges: Record<string, wire.Feet> = {}): string {
  return Object.entries(ranges)
    .map(([sense, feet]) => `${senses[sense] ?? spelledOut(sense)} ${feet} ft`)
    .join(', ');
}

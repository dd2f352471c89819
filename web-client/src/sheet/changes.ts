// Edits as functions of the statistics that they will meet, so that quick ones build on each other.

import { toggled } from '../protocol/collections';
import type { Item, Overrides, Power, Skill, Statistics } from '../protocol/generated';
import { freeIdOf } from '../protocol/words';

/** Returns only the fields that it changes. One that is `undefined` is cleared. */
export type Change = (now: Statistics) => Statistics;

/** Without a value, the key is left out. */
export function withEntry<Value>(map: Record<string, Value> = {}, key: string, value?: Value) {
  const others = Object.fromEntries(Object.entries(map).filter(([each]) => each !== key));
  return value === undefined ? others : { ...others, [key]: value };
}

export function withCount(counts: number[] = [], index: number, count: number): number[] {
  const length = Math.max(counts.length, index + 1);
  return Array.from({ length }, (_, each) => (each === index ? count : (counts[each] ?? 0)));
}

/** Replaces or removes one, unless the list has shifted since it was shown. */
export function withNamed<Entry extends { name: string }>(
  list: Entry[] = [],
  [index, name]: [number, string],
  replace?: (entry: Entry) => Entry,
): Entry[] {
  return list.flatMap((entry, each) => {
    return each === index && entry.name === name ? (replace?.(entry) ?? []) : entry;
  });
}

export function setEntry(
  field: 'abilities' | 'coins' | 'speeds',
  key: string,
  value?: number,
): Change {
  return (now) => ({ [field]: withEntry(now[field], key, value) });
}

export function override(values: Overrides): Change {
  return ({ overrides }) => ({ overrides: { ...overrides, ...values } });
}

export function overrideBonus(field: 'saves' | 'skills', key: string, bonus?: number): Change {
  return (now) => override({ [field]: withEntry(now.overrides?.[field], key, bonus) })(now);
}

/** From none to proficiency, to expertise, and to none again. */
export function trainFurther(skill: Skill): Change {
  return ({ skills = [], expertise = [] }) => {
    if (expertise.includes(skill)) {
      return {
        skills: skills.filter((each) => each !== skill),
        expertise: toggled(expertise, skill),
      };
    }
    return skills.includes(skill)
      ? { expertise: [...expertise, skill] }
      : { skills: [...skills, skill] };
  };
}

/** More of an item joins it, unless each has charges. A first weapon or armour is put to use. */
export function addItem(item: Item): Change {
  return ({ inventory = [] }) => {
    const index = inventory.findIndex(({ name }) => name === item.name);
    if (index >= 0 && !item.charges) {
      const more = (had: Item) => ({ ...had, count: had.count + item.count });
      return { inventory: withNamed(inventory, [index, item.name], more) };
    }
    const wornInstead = ({ equipped, armour }: Item) =>
      equipped && armour && armour.shield === item.armour?.shield;
    const equipped = !!item.weapon || (!!item.armour && !inventory.some(wornInstead));
    return { inventory: [...inventory, { ...item, equipped }] };
  };
}

/** Gives it an id that no other has. */
export function addPower(power: Power): Change {
  return ({ powers = [] }) => {
    const id = freeIdOf(
      power.name,
      powers.map((other) => other.id),
    );
    return { powers: [...powers, { ...power, id }] };
  };
}

/** A routine that used it goes on without it. */
export function removePower(id: string): Change {
  return ({ powers = [] }) => ({
    powers: powers
      .filter((power) => power.id !== id)
      .map((power) => ({ ...power, routine: power.routine?.filter((step) => step !== id) })),
  });
}

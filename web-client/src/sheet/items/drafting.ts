import type { Item, Power } from '../../protocol/generated';
import { freeIdOf } from '../../protocol/words';
import { withoutBlanks } from '../blanks';

export const blankItem: Item = { name: '', count: 1 };

/** The parts that an item may have, each with what it is when it has just been added. */
export const itemParts: { label: string; blank: Partial<Item> }[] = [
  { label: 'Weapon', blank: { weapon: { damage: { formula: '1d4', type: 'bludgeoning' } } } },
  { label: 'Armour', blank: { armour: { armour_class: 11 } } },
  { label: 'Attunement', blank: { attunement: [] } },
  { label: 'Charges', blank: { charges: { left: 3, most: 3, at_dawn: '1d3' } } },
  { label: 'Worn effect', blank: { worn: { name: '' } } },
  { label: 'Powers', blank: { powers: [], power: undefined } },
  { label: 'Spells', blank: { spells: [] } },
  {
    label: 'Flight',
    blank: { flight: { speed: 50, light_load: 200, laden_speed: 30, most_load: 400 } },
  },
  { label: 'Food or water', blank: { food: 1, water: undefined } },
];

export function hasPart(item: Item, part: Partial<Item>): boolean {
  return Object.keys(part).some((field) => item[field as keyof Item] !== undefined);
}

/** The fields that add a part to an item, or take it away. */
export function togglePart(item: Item, part: Partial<Item>): Partial<Item> {
  if (!hasPart(item, part)) return structuredClone(part);
  return Object.fromEntries(Object.keys(part).map((field) => [field, undefined]));
}

/** A new power's id begins with its item's, as it is offered beside those of other items. */
function withIds(powers: Power[], item: string): Power[] {
  const taken = powers.map(({ id }) => id);
  return powers.map((power) => {
    if (power.id) return power;
    const id = freeIdOf(`${item} ${power.name}`, taken);
    taken.push(id);
    return { ...power, id };
  });
}

/** The item to save. Whatever went by its former name follows it to the new one. */
export function finishedItem(draft: Item, formerName: string): Item {
  const item = withoutBlanks(draft);
  const name = draft.name.trim();
  const { charges, worn } = item;
  const renamed = (words?: string) => (!words || words === formerName ? name : words);
  const mended = (power: Power): Power => ({
    ...power,
    uses_up: power.uses_up && renamed(power.uses_up),
    charges: charges && power.charges,
  });
  return withoutBlanks({
    ...item,
    name,
    charges: charges && { ...charges, left: Math.min(charges.left, charges.most) },
    worn: worn && { ...worn, name: renamed(worn.name) },
    powers: item.powers && withIds(item.powers.map(mended), name),
    spells: item.spells?.map((spell) => ({ ...spell, charges: charges && spell.charges })),
  });
}

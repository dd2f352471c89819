import type { Ability, StatBlock } from '../protocol/generated';
import { abilities } from '../sheet/words';

const standardArray = [15, 14, 13, 12, 10, 8];

/** For each class, an icon and the abilities that it needs most. */
const leanings: Record<string, [string, ...Ability[]]> = {
  barbarian: ['barbarian', 'strength', 'constitution', 'dexterity', 'wisdom'],
  bard: ['elf-helmet', 'charisma', 'dexterity', 'constitution', 'wisdom', 'intelligence'],
  cleric: ['dwarf-face', 'wisdom', 'constitution', 'strength', 'charisma'],
  druid: ['witch-face', 'wisdom', 'constitution', 'dexterity', 'intelligence'],
  fighter: ['swordman', 'strength', 'constitution', 'dexterity', 'wisdom'],
  monk: ['monk-face', 'dexterity', 'wisdom', 'constitution'],
  paladin: ['visored-helm', 'strength', 'charisma', 'constitution', 'wisdom'],
  ranger: ['bowman', 'dexterity', 'wisdom', 'constitution'],
  rogue: ['hooded-figure', 'dexterity', 'constitution', 'intelligence', 'charisma', 'wisdom'],
  sorcerer: ['woman-elf-face', 'charisma', 'constitution', 'dexterity', 'wisdom', 'intelligence'],
  warlock: ['cultist', 'charisma', 'constitution', 'dexterity', 'wisdom', 'intelligence'],
  wizard: ['wizard-face', 'intelligence', 'constitution', 'dexterity', 'wisdom', 'charisma'],
};

export const iconOfClass = (id: string): string => leanings[id]?.[0] ?? 'person';

/** A character with the standard array, arranged to suit its class. */
export function starter(name: string, character_class: string, level: number): StatBlock {
  const [, ...needed] = leanings[character_class] ?? [''];
  const scores = [...new Set([...needed, ...abilities])].map((id, rank) => [
    id,
    standardArray[rank],
  ]);
  return {
    name,
    icon: iconOfClass(character_class),
    size: 'medium',
    languages: ['common'],
    statistics: { character_class, level, abilities: Object.fromEntries(scores) },
  };
}

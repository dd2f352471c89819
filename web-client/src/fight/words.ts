// The closed sets of a fight, as they read on screen.

import type { Mode, Test } from '../protocol/generated';
import { spelledOut } from '../protocol/words';
import { abilities, skills } from '../sheet/words';

export const modes: Record<Mode, string> = {
  normal: 'A plain roll',
  advantage: 'Advantage',
  disadvantage: 'Disadvantage',
};

export const tests: Record<string, [label: string, test: Test][]> = {
  Skills: skills.map(([skill]) => [spelledOut(skill), { skill }]),
  'Saving throws': abilities.map((ability) => [
    `${spelledOut(ability)} save`,
    { ability, save: true },
  ]),
  'Ability checks': abilities.map((ability) => [`${spelledOut(ability)} check`, { ability }]),
};

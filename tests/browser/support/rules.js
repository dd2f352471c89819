import { expect } from 'vitest';
import { violations } from './axe.js';
import { command, dmOfCrypt } from './crypt.js';

export const [maren, saelith, goblin] = [
  [6, 5],
  [3, 5],
  [7, 5],
];

export const group = ({ page }, name) => page.getByRole('group', { name, exact: true });
export const dialog = ({ page }, name) => page.getByRole('dialog', { name, exact: true });
export const within = (part, name) => part.getByRole('button', { name, exact: true });
export const isAccessible = async (tab) => expect(await violations(tab)).toEqual([]);

/** A fighter beside a tough goblin, with a wizard behind her. */
export async function dmOfSkirmish(evening, ruleset, options) {
  const party = [
    ['Maren Holt', maren],
    ['Saelith Vane', saelith],
  ];
  const dm = await dmOfCrypt(evening, { party, goblins: [[goblin]] }, options);
  await command(dm, {
    type: 'edit-statistics',
    creature: dm.wire.handleOf('Goblin'),
    fields: ['overrides'],
    statistics: { overrides: { max_hit_points: 90, armour_class: 15 } },
  });
  await command(dm, { type: 'edit-vitals', creature: dm.wire.handleOf('Goblin'), hit_points: 90 });
  if (ruleset) await command(dm, { type: 'edit-table', ruleset });
  return dm;
}

/** Deals exactly the damage that it has hit points for. */
export function fell(dm, name) {
  const formula = String(dm.wire.token(name).gauge.hit_points);
  const creatures = [dm.wire.handleOf(name)];
  return command(dm, { type: 'affect', creatures, impact: { damage: [{ formula }] } });
}

export async function fromTray(tab, tray, label) {
  await tab.press(tray);
  await within(group(tab, tray), label).click();
}

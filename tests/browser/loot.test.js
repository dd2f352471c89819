import { expect } from 'vitest';
import { test } from './support/fixture.js';
import { dialog, dmOfSkirmish, fell, group, isAccessible, within } from './support/rules.js';

const shows = (tab, label, value) => expect.poll(() => tab.field(label).inputValue()).toBe(value);

async function stock(tab, name, words) {
  await tab.field(`Something for ${name}`).fill(words);
  await tab.press(`Add to ${name}`);
}

async function dmStocksBody({ dm }) {
  await fell(dm, 'Goblin');
  await dm.press('Party');
  await group(dm, 'Goblin').getByRole('button', { expanded: false }).click();
  await stock(dm, 'Goblin', '25 gp');
  await stock(dm, 'Goblin', '<b>Onyx</b> x3');
  await dm.press('Make an item for Goblin');
  const editor = dialog(dm, 'A new item');
  await editor.getByLabel('Name').fill('Ring of warding');
  await within(editor, 'Worn effect').click();
  await dm.field('Add a bonus').selectOption('AC');
  await within(editor, 'Charges').click();
  await dm.field('Back at dawn').fill('1d');
  await dm.press('Save');
  await editor.getByRole('alert').waitFor();
  await isAccessible(dm);
  await dm.field('Back at dawn').fill('1d3');
  await dm.press('Save');
  await group(dm, 'Goblin').getByText('+1 armour class').waitFor();
}

async function playerTakesHerShare({ dm, ana }) {
  const armourClass = () => dm.wire.token('Maren Holt').gauge.armour_class;
  expect(JSON.stringify(ana.wire.received)).not.toContain('Onyx');
  await dm.press('Open Goblin');
  await ana.press('See the loot');
  await isAccessible(ana);
  await ana.press('Take Ring of warding');
  await ana.enter('How many of <b>Onyx</b>', 2);
  await ana.press('Take <b>Onyx</b>');
  await ana.field('How many of <b>Onyx</b>').waitFor({ state: 'detached' });
  await ana.press('Split the coins');
  await group(ana, 'The stash').getByText('1 gp').waitFor();
  await ana.press('All to the stash');
  await group(dm, 'The stash').getByText('<b>Onyx</b>').waitFor();
  await isAccessible(dm);

  await ana.press('Sheet');
  await ana.press('Gear');
  await shows(ana, 'Number of <b>Onyx</b>', '2');
  await shows(ana, 'Gold', String(15 + 12));
  const before = armourClass();
  await ana.press('Equip Ring of warding');
  await expect.poll(armourClass).toBe(before + 1);
  await ana.page.getByRole('button', { name: /^<b>Onyx/ }).click();
  await ana.press('To the stash: <b>Onyx</b>');
  await shows(dm, 'How many of <b>Onyx</b>', '3');
}

async function playerGainsLevel({ dm, ana }) {
  const hitPoints = () => dm.wire.token('Maren Holt').gauge.max_hit_points;
  const before = hitPoints();
  await dm.press('Awards');
  await dm.press('Share their XP');
  await group(dm, 'Who is rewarded').getByText('XP 925').first().waitFor();
  await isAccessible(dm);
  await dm.press('Give a level');
  await group(ana, 'Level up')
    .getByRole('button', { name: /^Take \d+ hit points/ })
    .click();
  await ana.page.getByText('Level 4 fighter').waitFor();
  await expect.poll(hitPoints).toBeGreaterThan(before);
}

test('a body is stocked, opened and shared out, and its XP leads to a level', async ({
  evening,
}) => {
  const dm = await dmOfSkirmish(evening);
  const ana = await evening.player(dm, 'Ana', 'Maren Holt');
  await dmStocksBody({ dm });
  await playerTakesHerShare({ dm, ana });
  await playerGainsLevel({ dm, ana });
});

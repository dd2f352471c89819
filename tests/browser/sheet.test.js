import { expect } from 'vitest';
import { violations } from './support/axe.js';
import { test } from './support/fixture.js';
import { group } from './support/rules.js';
import { dmOfTwoRooms } from './support/two-rooms.js';

const shows = (tab, label, value) => expect.poll(() => tab.field(label).inputValue()).toBe(value);
const sent = (tab, type) =>
  tab.wire.sent.map(({ command }) => command).filter((each) => each?.type === type);
const turnTo = (tab, name) => group(tab, 'Pages').getByRole('button', { name }).click();

test('a quick sheet is enough to play, and what is derived can be set by hand', async ({
  evening,
}) => {
  const dm = await dmOfTwoRooms(evening);
  await dm.press('Place a creature');
  await dm.enter('Name', 'Lurker');
  await dm.enter('Hit points', 22);
  await dm.enter('Dexterity', 16);
  expect(await violations(dm)).toEqual([]);
  await dm.click([9, 4]);
  await shows(dm, 'Maximum hit points', '22');
  await shows(dm, 'AC', '13');
  await shows(dm, 'Stealth', '3');

  await dm.enter('AC', 17);
  await expect.poll(() => dm.wire.token('Lurker').gauge.armour_class).toBe(17);
  await dm.press('Work out AC again');
  await shows(dm, 'AC', '13');
  expect(sent(dm, 'edit-statistics').map(({ fields }) => fields)).toEqual([
    ['overrides'],
    ['overrides'],
  ]);

  await dm.enter('Strength', 'lots');
  await dm.toast('Strength takes a whole number').waitFor();
  await dm.enter('Strength', 9000);
  await dm.toast(/30/).waitFor();
  await shows(dm, 'Strength', '10');

  await dm.enter('Temporary hit points', 5);
  await dm.enter('Hit points to take or heal', 8);
  await dm.press('Take damage');
  await shows(dm, 'Hit points', '19');
  expect(await violations(dm)).toEqual([]);
});

test('a player fills in a character, and rolls from its sheet', async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  await ana.press('Sheet');
  await ana.enter('Strength', 16);
  await ana.enter('Constitution', 14);
  await turnTo(ana, 'About');
  await ana.field('Class').selectOption('paladin');
  await ana.enter('Level', 2);
  await shows(ana, 'Maximum hit points', '20');
  await ana.field('Its notes').pressSequentially('Owes a <b>favour</b>?');
  expect(await violations(ana)).toEqual([]);

  await turnTo(ana, 'Skills');
  await ana.press('Athletics: not proficient');
  await shows(ana, 'Athletics bonus', '+5');
  await ana.press('Advantage');
  await ana.press('Roll Athletics');
  await ana.page
    .getByRole('status', { name: 'Your roll', exact: true })
    .getByText('Athletics')
    .first()
    .waitFor();
  expect(sent(ana, 'roll-test')).toMatchObject([
    { test: { skill: 'athletics' }, mode: 'advantage' },
  ]);
  expect(await violations(ana)).toEqual([]);

  await turnTo(ana, 'Gear');
  await ana.press('Add gear');
  await ana.press('Add Longsword');
  await ana.press('Add Chain mail');
  await ana.page.getByRole('searchbox').fill('A brass key');
  await ana.press('Add A brass key');
  await ana.press('Close');
  await expect.poll(() => dm.wire.token('Brenna').gauge.armour_class).toBe(16);
  await ana.press('Equipped: Chain mail');
  await expect.poll(() => dm.wire.token('Brenna').gauge.armour_class).toBe(10);
  await ana.enter('Gold', 40);
  expect(await violations(ana)).toEqual([]);

  await turnTo(ana, 'Spells');
  await ana.press('Add spells');
  await ana.press('Add Cure Wounds');
  expect(await violations(ana)).toEqual([]);
  await ana.press('Close');
  await group(ana, 'Level 1 slots left').getByRole('checkbox').first().click();
  await group(ana, 'Level 1').getByRole('button', { name: 'Cure Wounds' }).click();
  await ana.button('1d8').first().click();
  await ana.page
    .getByRole('status', { name: 'Your roll', exact: true })
    .getByText('Cure Wounds')
    .waitFor();
  expect(await violations(ana)).toEqual([]);

  await ana.page.reload();
  await ana.press('Sheet');
  await turnTo(ana, 'Spells');
  await expect
    .poll(() => group(ana, 'Level 1 slots left').getByRole('checkbox', { checked: true }).count())
    .toBe(1);
  await turnTo(ana, 'Gear');
  await shows(ana, 'Gold', '40');
  await shows(ana, 'Number of A brass key', '1');
  await turnTo(ana, 'About');
  await shows(ana, 'Its notes', 'Owes a <b>favour</b>?');
});

test('a power is made and mended in a dialog, and its uses are counted', async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  const dialog = dm.page.getByRole('dialog');
  const powers = group(dm, 'Attacks and powers');
  await turnTo(dm, 'Powers');
  await dm.press('Add: Save');
  await dialog.getByLabel('Name').fill('Ember breath');
  await dm.press('Limited uses');
  await dm.field('Damage').fill('3d');
  await dm.press('Save');
  await dialog.getByRole('alert').waitFor();
  expect(await violations(dm)).toEqual([]);
  await dm.field('Damage').fill('3d6');
  await dm.press('Save');

  await powers.getByRole('button', { name: /Ember breath.*DC 10 Dex for half · 3d6 fire/ }).click();
  await dm.press('Edit Ember breath');
  await dm.field('DC').fill('14');
  await dm.press('Save');
  await powers.getByText('DC 14 Dex').waitFor();
  const use = group(dm, 'Uses of Ember breath left').getByRole('checkbox');
  await use.click();
  await expect.poll(() => use.isChecked()).toBe(false);

  const habit = group(dm, 'Reactions').getByRole('group').first();
  await habit.getByRole('button', { name: 'Never' }).click();
  await habit.getByRole('button', { name: 'Never', pressed: true }).waitFor();
  expect(await violations(dm)).toEqual([]);
  await dm.press('Remove Ember breath');
  await powers.getByText('Ember breath').waitFor({ state: 'detached' });
});

test('a character at 0 hit points has death saves, and a transformed one a second body', async ({
  evening,
}) => {
  const dm = await dmOfTwoRooms(evening);
  await dm.press('Transform…');
  await dm.field('Search for a form').fill('brown bear');
  await dm.page.getByRole('dialog').getByRole('button', { name: 'Brown Bear' }).click();
  await shows(dm, 'Hit points', '34');
  await dm.enter('Hit points to take or heal', 44);
  await dm.press('Take damage');
  await shows(dm, 'Maximum hit points', '10');
  await group(dm, 'Failures').getByRole('checkbox').first().click();
  await group(dm, 'Failures').getByRole('checkbox', { checked: true }).waitFor();
  await dm.enter('Hit points to take or heal', 3);
  await dm.press('Heal hit points');
  await group(dm, 'Death saves').waitFor({ state: 'detached' });
});

test('a druid takes a shape and loses it, and asks for a familiar and moves it', async ({
  evening,
}) => {
  const dm = await dmOfTwoRooms(evening);
  await dm.press('Library');
  await dm.field('Search the library').fill('druid');
  await dm.press('Place Wren Tallgrass');
  await dm.click([2, 2]);
  const ana = await evening.player(dm, 'Ana', 'Wren Tallgrass');
  const pick = (name) => ana.page.getByRole('dialog').getByRole('button', { name }).click();
  await ana.press('Sheet');
  await ana.press('More');
  await ana.page.getByRole('button', { name: /^Wild Shape/ }).click();
  await pick(/^Wolf/);
  await group(ana, 'Transformed').waitFor();
  await shows(ana, 'Hit points', '11');
  await ana.enter('Hit points to take or heal', 15);
  await ana.press('Take damage');
  await shows(ana, 'Hit points', '20');

  await turnTo(ana, 'Spells');
  await ana.press('Add spells');
  await ana.field('Search the spells').fill('familiar');
  await ana.press('Add Find Familiar');
  await ana.page.getByRole('dialog').getByText('waits for the DM').waitFor();
  await ana.press('Close');
  await ana.press('Log');
  await dm.press('Allow');
  await ana.page.getByTitle('Cast a spell').click();
  await ana.page.getByRole('button', { name: /^Find Familiar/ }).click();
  await pick(/^Owl/);
  await ana.click([3, 2]);
  await ana.sees('Owl', [3, 2]);
  await ana.drag([3, 2], [4, 3]);
  await dm.sees('Owl', [4, 3]);
});

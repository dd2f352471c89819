import { expect } from 'vitest';
import { violations } from './support/axe.js';
import { test } from './support/fixture.js';
import { dmOfTwoRooms } from './support/two-rooms.js';

const phone = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

const lurker = `Bog Lurker
Medium plant, unaligned
Armor Class 13
Hit Points 22 (4d8 + 4)
Speed 20 ft.
STR DEX CON INT WIS CHA
14 (+2) 8 (-1) 12 (+1) 3 (-4) 10 (+0) 3 (-4)
Challenge 1 (200 XP)
Actions
Slam. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 6 (1d8 + 2) bludgeoning damage.
Sulk. The lurker sinks into the mud and is sorry for itself.`;

const row = (tab, name) =>
  tab.page
    .getByRole('list', { name: 'Creatures', exact: true })
    .getByRole('button', { name })
    .first();
const tokens = (tab, name) =>
  Object.values(tab.wire.view.tokens).filter((token) => token.name.startsWith(name));

test('goblins are dragged from the bestiary, and stay on their side of the wall', async ({
  evening,
}) => {
  const dm = await dmOfTwoRooms(evening);
  await dm.press('Library');
  await dm.field('Search the library').fill('goblin');
  await dm.enter('Copies', 4);
  await dm.press('Veiled');
  await dm.press('Roll HP');
  expect(await violations(dm)).toEqual([]);
  const [x, y] = await dm.pixelOf([6, 4]);
  await row(dm, /^Goblin/).dragTo(dm.page.locator('.surface'), { targetPosition: { x, y } });
  await expect.poll(() => tokens(dm, 'Goblin')).toHaveLength(4);
  const goblins = tokens(dm, 'Goblin');
  expect(goblins.every(({ place, sheet }) => place.at.x >= 6 && sheet.veiled)).toBe(true);
  expect(dm.wire.sent.findLast(({ command }) => command?.block).command.roll_hit_points).toBe(true);

  await dm.field('Search the library').fill('wolf');
  await dm.button('Place Wolf').press('Enter');
  await expect.poll(() => tokens(dm, 'Wolf')).toHaveLength(1);

  // Copies are numbered as the party sees them.
  await dm.field('Search the library').fill('kobold');
  await dm.enter('Copies', 2);
  await dm.press('Veiled');
  await dm.press('Place Kobold');
  await dm.click([4, 3]);
  await dm.piece('Kobold 2').waitFor();
  expect(tokens(dm, 'Kobold').map(({ icon }) => icon)).not.toContain('person');
});

test('a monster is read, copied, changed and placed, and players learn nothing of it', async ({
  evening,
}) => {
  const dm = await dmOfTwoRooms(evening);
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  await dm.press('Library');
  await dm.field('Search the library').fill('ogre');
  await row(dm, /^Ogre/).click();
  await dm.press('2d8 + 4');
  await dm.page
    .getByRole('status', { name: 'Your roll', exact: true })
    .getByText('Greatclub')
    .waitFor();
  expect(await violations(dm)).toEqual([]);

  await dm.press('Copy and change');
  await dm.enter('Name', 'Old Gristle');
  await dm.enter('Hit points', 90);
  expect(await violations(dm)).toEqual([]);
  await dm.press('Done');
  await dm.page.getByRole('group', { name: 'Old Gristle', exact: true }).getByText('90').waitFor();
  await dm.press('Place on the map');
  await dm.click([9, 5]);
  await expect.poll(() => dm.wire.token('Old Gristle')?.gauge.hit_points).toBe(90);

  await dm.press('Remove from the library');
  await dm.press('Remove it');
  await dm.field('Search the library').waitFor();
  await dm.isHeardBy([ana], 'Ready?');
  expect(JSON.stringify(ana.wire.received)).not.toMatch(/Gristle|Greatclub/);
});

test('a pasted stat block and a dropped file are imported, with their warnings', async ({
  evening,
}) => {
  const dm = await dmOfTwoRooms(evening);
  const notes = dm.page.getByRole('status', { name: 'Import', exact: true });
  await dm.press('Library');
  await dm.press('Import creatures');
  await dm.field('Or paste a stat block').fill('A shopping list');
  await dm.press('Import');
  await dm.page.getByRole('alert').getByText('no stat block').waitFor();
  expect(await violations(dm)).toEqual([]);
  await dm.field('Or paste a stat block').fill(lurker);
  await dm.press('Import');
  await notes.getByText('Sulk: kept as text').waitFor();
  await dm.button('1d8 + 2').waitFor();

  const two = ['Fen', 'Moor'].map((place) => lurker.replace('Bog', place)).join('\n\n');
  await dm.drop(evening.file('lurkers.txt', two));
  await notes.getByText('Imported 2 creatures').waitFor();
  await row(dm, /^Moor Lurker/).waitFor();
  expect(Object.keys(dm.wire.view.scenes)).toHaveLength(1);
  expect(await violations(dm)).toEqual([]);
});

test('a player makes a character on a phone, and plays it once the DM has placed it', async ({
  evening,
}) => {
  const dm = await dmOfTwoRooms(evening);
  const ana = await evening.player(dm, 'Ana', 'None yet', phone);
  await ana.press('Sheet');
  await ana.press('Get a character');
  await ana.press('Make a character');
  await ana.field('Name').fill('Ysolde');
  await ana.field('Level').fill('3');
  await ana.press('Wizard');
  expect(await violations(ana)).toEqual([]);
  await ana.press('Make it');
  await ana.enter('Dexterity', 16);
  await expect.poll(() => ana.field('AC').inputValue()).toBe('13');
  expect(await violations(ana)).toEqual([]);

  await dm.page.getByText('Ysolde is waiting').waitFor();
  await dm.press('Place');
  await dm.click([2, 2]);
  await ana.sees('Ysolde', [2, 2]);
  await expect.poll(() => ana.field('Maximum hit points').inputValue()).toBe('20');
  expect(ana.wire.token('Ysolde')).toMatchObject({ side: 'party', gauge: { armour_class: 13 } });
  expect(dm.wire.view.library).toEqual({});
});

test('a ready character is taken by a player, or placed by the DM for the party', async ({
  evening,
}) => {
  const dm = await dmOfTwoRooms(evening);
  const ana = await evening.player(dm, 'Ana', 'None yet');
  await ana.press('Library');
  await ana.page.getByRole('button', { name: 'Pip Underbough' }).click();
  await ana.page.getByRole('definition').getByText('Stealth').waitFor();
  await ana.button('Cunning Action').waitFor();
  expect(await violations(ana)).toEqual([]);
  await ana.press('Play Pip Underbough');
  await dm.press('Later');

  await dm.press('Library');
  await dm.press('Characters');
  await row(dm, /Pip Underbough.*Ana’s character/).waitFor();
  await dm.press('Place Maren Holt');
  await dm.click([1, 1]);
  await expect
    .poll(() => dm.wire.token('Maren Holt'))
    .toMatchObject({ side: 'party', gauge: { armour_class: 18 } });
});

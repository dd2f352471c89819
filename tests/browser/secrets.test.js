// What the DM makes secret about creatures, and what players then get.

import { expect } from 'vitest';
import { violations } from './support/axe.js';
import { test } from './support/fixture.js';
import { dmOfTwoRooms, door, partyOfTwo } from './support/two-rooms.js';

const tray = ({ page }) => page.getByRole('group', { name: 'Secrets', exact: true });
const secret = (dm, name) => tray(dm).getByRole('button', { name, exact: true }).click();

test('a pack is numbered as it is seen, veiled at once, and unveiled by one undo', async ({
  evening,
}) => {
  const dm = await dmOfTwoRooms(evening);
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  await dm.place('Goblin', [9, 5]);
  await dm.place('Goblin', [4, 2]);
  await dm.place('Goblin', [5, 3]);
  await ana.sees('Goblin 2', [5, 3]);
  await dm.sees('Goblin 2', [5, 3]);

  await dm.drag([3, 1], [6, 4]);
  await dm.choose([4, 2], 'Veil');
  const seen = () => ana.piece(/^Goblin.*enemy/).count();
  await expect.poll(seen).toBe(0);
  await dm.page.keyboard.press('Control+z');
  await expect.poll(seen).toBe(2);
});

test('the tray makes a creature invisible, silent, hidden and otherwise named', async ({
  evening,
}) => {
  const dm = await dmOfTwoRooms(evening);
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  await dm.place('Snik', [9, 5]);
  await dm.press('Secrets');
  await secret(dm, 'Shown name…');
  await dm.field('Shown name').fill('A small figure');
  expect(await violations(dm)).toEqual([]);
  await dm.press('Show this name');
  await dm.piece('shown as A small figure').waitFor();
  expect(await violations(dm)).toEqual([]);
  await dm.lift('Snik', [4, 2]);
  await ana.piece('A small figure, enemy').waitFor();

  await secret(dm, 'Invisible');
  await ana.piece('A small figure, located').waitFor();
  await secret(dm, 'Silent');
  await ana.piece('A small figure, last known here').waitFor();
  expect(JSON.stringify(ana.wire.received)).not.toContain('Snik');

  await secret(dm, 'Hiding…');
  await dm.field('Stealth total').fill('9000');
  await dm.press('Use this total');
  await dm.page.getByRole('dialog').getByRole('alert').waitFor();
  await dm.field('Stealth total').fill('27');
  await dm.press('Use this total');
  await dm.page.getByText('hiding, Stealth 27').waitFor();
  await secret(dm, 'Hiding…');
  await dm.press('Roll it');
  await expect.poll(() => dm.wire.token('Snik').sheet.hiding).toBeLessThanOrEqual(20);
});

test('nothing tells a gargoyle from a statue, until it moves', async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  await dm.place('Gargoyle', [9, 5]);
  await dm.choose([9, 5], 'Disguise…');
  await dm.press('Icon');
  expect(await violations(dm)).toEqual([]);
  await dm.press('Disguise it');
  await dm.piece('Gargoyle, enemy, disguised').waitFor();
  await dm.lift('Gargoyle', [4, 2]);
  await dm.place('Statue', [9, 5]);
  await dm.toggle('An object').click();
  await dm.press('Change the icon');
  await dm.press('Colombian statue');
  await dm.lift('Statue', [5, 3]);

  const ana = await evening.player(dm, 'Ana', 'Brenna');
  const statues = ana.piece(/^Statue( \d)?, object$/);
  await expect.poll(() => statues.count()).toBe(2);
  const [first, second] = await statues.evaluateAll((all) => all.map((each) => each.innerHTML));
  expect(first).toBe(second);
  expect(JSON.stringify(ana.wire.received)).not.toContain('Gargoyle');

  await dm.click([4, 2]);
  await dm.page.keyboard.press('ArrowUp');
  await ana.piece('Gargoyle, enemy').waitFor();
});

test('idle goblins behind a door are one stirring, until they are roused', async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  await dm.lift('Brenna', [5, 1]);
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  await dm.press('Place a creature');
  await dm.field('Side').selectOption({ label: 'Enemy' });
  await dm.click([7, 1]);
  await dm.piece('Goblin').waitFor();
  await dm.choose([6, 0], 'Place Goblin here');
  await expect.poll(() => dm.piece('idle').count()).toBe(2);
  await ana.page.getByRole('img', { name: 'Something stirs beyond the door' }).waitFor();
  expect(ana.wire.view.markers).toEqual({});
  expect(await violations(ana)).toEqual([]);

  await dm.choose([7, 1], 'Rouse');
  await ana.sees('Something', [7, 1]);
  await ana.click(door);
  await ana.page.getByRole('img', { name: 'Something stirs' }).waitFor({ state: 'detached' });
});

test('a creature handed to one player is unknown to the other, and in none of their panels', async ({
  evening,
}) => {
  const { dm, ana, ben } = await partyOfTwo(evening);
  await dm.place('Doppel', [10, 6], { hiding: 30 });
  await dm.choose([10, 6], 'Hand to a player…');
  expect(await violations(dm)).toEqual([]);
  await dm.press('Ben Ilvane');
  await ben.toast('You now play Doppel').waitFor();
  await dm.piece('Doppel, enemy, hiding, handed over').waitFor();
  await ben.press('Switch to Doppel');
  await ben.button('Switch to Ilvane').waitFor();
  await ben.drag([10, 6], [9, 6]);
  await dm.sees('Doppel', [9, 6]);
  await ben.press('People');
  await ben.page.getByRole('listitem').getByText('Doppel').waitFor();

  await dm.isHeardBy([ana], 'All is well.');
  for (const panel of ['Log', 'Sheet', 'People']) {
    await ana.press(panel);
    expect(await ana.page.content()).not.toContain('Doppel');
  }
  expect(JSON.stringify(ana.wire.received)).not.toContain('Doppel');
});

test('one who has gone off alone no longer shows to the rest', async ({ evening }) => {
  const { dm, ana } = await partyOfTwo(evening);
  await dm.lift('Ilvane', [10, 6]);
  await ana.sees('Ilvane', [10, 6]);
  await dm.choose([10, 6], 'Send off alone');
  await ana.piece('Ilvane, party').waitFor({ state: 'detached' });
  await dm.choose([10, 6], 'Rejoin the party');
  await ana.piece('Ilvane, party').waitFor();
});

test('secret rolls and their captions reach only whom they are for', async ({ evening }) => {
  const { dm, ana, ben } = await partyOfTwo(evening);
  const rolls = ({ page }) => page.getByRole('log').getByTitle('Total').count();
  await dm.press('Log');
  await dm.press('Party Perception');
  await dm.press('Party Stealth');
  await dm.say('/gmroll d20 # the mimic wakes');
  await dm.press('Secret roll');
  await dm.press('d6');
  await expect.poll(() => rolls(dm)).toBe(6);
  await ana.press('With the DM');
  await ana.press('d20');
  await ana.press('Blind');
  await ana.press('d20');
  await expect.poll(() => rolls(dm)).toBe(8);

  await dm.isHeardBy([ana, ben], 'Nothing happens.');
  expect([await rolls(ana), await rolls(ben)]).toEqual([1, 0]);
  expect(JSON.stringify([ana.wire.received, ben.wire.received])).not.toContain('mimic');
});

test('players get nothing of a drag, its ruler, or a light that is being placed', async ({
  evening,
}) => {
  const dm = await dmOfTwoRooms(evening);
  await dm.place('Snik', [1, 7], { hiding: 30 });
  await dm.press('Darkness');
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  await dm.isHeardBy([ana], 'Before.');
  const frames = ana.wire.received.length;

  await dm.hold([1, 7], [4, 2]);
  await dm.page.getByText(/^\d+ ft$/).waitFor();
  await dm.page.keyboard.press('Escape');
  await dm.page.mouse.up();
  await dm.press('Place a light');
  await dm.point([4, 3]);
  await dm.point([4, 4]);
  await dm.isHeardBy([ana], 'After.');
  expect(ana.wire.received.slice(frames)).toMatchObject([{ beats: [{ log: {} }] }]);
  expect(Object.keys(ana.wire.received.at(-1).beats[0])).toEqual(['log']);

  await dm.click([4, 4]);
  await expect.poll(() => ana.wire.view.glows).toHaveLength(1);
});

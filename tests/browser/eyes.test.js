// How the DM learns who perceives whom.

import { expect } from 'vitest';
import { violations } from './support/axe.js';
import { test } from './support/fixture.js';
import { dmOfTwoRooms, door, partyOfTwo } from './support/two-rooms.js';

test('the Eyes panel follows play, gives reasons, and leads to overruling', async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  await dm.place('Ilvane', [1, 2], { side: 'Party' });
  await dm.place('Snik', [1, 7], { hiding: 30 });
  await dm.press('Eyes');
  const cell = (name) => dm.page.getByRole('table').getByRole('button', { name });
  await cell('Brenna has not noticed Snik').waitFor();
  await cell('Snik locates Brenna').waitFor();
  await cell('Ilvane sees Snik').hover();
  await dm.page.getByRole('complementary').getByText('in plain view').waitFor();
  expect(await violations(dm)).toEqual([]);

  await cell('Ilvane sees Snik').click();
  await dm.field('Awareness').selectOption({ label: 'Hidden' });
  await dm.press('Close');
  await cell("Ilvane has not noticed Snik: the DM's ruling").waitFor();
});

test('hiding places are shaded behind the wall, and not in plain view', async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  await dm.place('Snik', [4, 2]);
  const shaded = (awareness) =>
    dm.page
      .getByRole('img', { name: `Where it would be ${awareness}`, includeHidden: true })
      .getAttribute('d');
  await dm.choose([4, 2], 'Show its hiding places');
  await dm.page.getByText('hidden from all').waitFor();
  expect(await shaded('located')).toContain('M2 6h');
  expect((await shaded('located')) + (await shaded('hidden'))).not.toContain('M4 3h');

  await dm.enter('Hiding, with a Stealth total of', 30);
  await expect.poll(() => shaded('hidden')).toContain('M2 6h');
  expect(await violations(dm)).toEqual([]);
  await dm.press('Stop shading');
  await dm.page
    .getByRole('img', { name: 'Where it would be' })
    .first()
    .waitFor({ state: 'detached' });
});

test("a creature's noise is shaded through the door, and less far while it hides", async ({
  evening,
}) => {
  const dm = await dmOfTwoRooms(evening);
  await dm.place('Snik', [8, 1]);
  const heard = (name) =>
    dm.page.getByRole('img', { name: `Reach of its ${name}` }).getAttribute('d');
  await dm.press('Secrets');
  await dm.press('Its noise');
  expect(await heard('usual noise')).toContain('M2 1h');
  expect(await heard('noise while hiding')).toContain('M11 1h');
  expect(await heard('noise while hiding')).not.toContain('M2 1h');

  await dm.click(door);
  await expect.poll(() => heard('noise while hiding')).toContain('M2 1h');
});

test('a drag shows who would notice, and the walk stops before it is seen', async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  await dm.place('Snik', [2, 7], { hiding: 30 });
  await dm.hold([2, 7], [5, 2]);
  await dm.page.getByText('Seen by Brenna', { exact: true }).waitFor();
  await dm.page.mouse.up();
  await dm.page.getByText('Snik would be seen by Brenna').waitFor();
  await dm.isHeardBy([ana], 'Hush.');
  expect(dm.wire.squareOf('Snik')).not.toEqual([2, 7]);
  expect(JSON.stringify(ana.wire.received)).not.toContain('Snik');
  await dm.press('Stop here');

  await dm.press('Eyes');
  await dm.toggle('Careful walks').uncheck();
  await dm.page.reload();
  await dm.piece('Snik').waitFor();
  await dm.drag(dm.wire.squareOf('Snik'), [5, 2]);
  await ana.sees('Snik', [5, 2]);
});

test("the DM views as a player, gets that player's map, and can change nothing", async ({
  evening,
}) => {
  const { dm, ana } = await partyOfTwo(evening);
  await dm.place('Snik', [1, 7], { hiding: 30 });
  await dm.press('View as');
  expect(await violations(dm)).toEqual([]);
  await dm.press('Ana Brenna');
  await dm.page.getByText('Viewing as Ana').waitFor();
  expect(await dm.pieces()).toEqual(await ana.pieces());
  await expect.poll(() => dm.colourOf([9, 4])).toEqual([0, 0, 0]);
  expect(await violations(dm)).toEqual([]);

  const commands = () => dm.wire.sent.filter(({ command }) => command).length;
  const before = commands();
  await dm.drag([4, 5], [4, 3]);
  await dm.page.keyboard.press('ArrowUp');
  await dm.click(door);
  await ana.page.keyboard.press('ArrowRight');
  await dm.sees('Brenna', [5, 5]);
  expect([commands(), await dm.button('Invite').count()]).toEqual([before, 0]);

  await dm.page.keyboard.press('Escape');
  await dm.piece('Snik').waitFor();
  await dm.choose([1, 7], 'View as this creature');
  await dm.page.getByText('Viewing as Snik').waitFor();
  await dm.piece('Something, located').waitFor();
  await dm.press('Back to the DM’s view');
  await dm.button('Invite').waitFor();
});

test('a borrowed view ends with the connection, on the scene that the DM had', async ({
  evening,
}) => {
  const dm = await dmOfTwoRooms(evening);
  await evening.player(dm, 'Ana', 'Brenna');
  await dm.press('Scenes');
  await dm.press('Blank map');
  await dm.press('Create the scene');
  await dm.piece('Door').waitFor({ state: 'detached' });
  await dm.place('Snik', [5, 5]);
  await dm.press('People');
  await dm.press('View as Ana');
  await dm.sees('Brenna', [4, 5]);
  await evening.server.kill();
  await evening.server.start();
  await dm.sees('Snik', [5, 5]);
  expect(await dm.page.getByText('Viewing as').count()).toBe(0);
});

test('an alert names both, and its Pause stops players until the DM resumes', async ({
  evening,
}) => {
  const dm = await dmOfTwoRooms(evening);
  await dm.lift('Brenna', [5, 1]);
  await dm.place('Snik', [9, 1]);
  await dm.toggle('Silent').click();
  await dm.field('Add a condition').selectOption({ label: 'Deafened' });
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  const alerts = dm.page.getByRole('group', { name: 'Alerts', exact: true });
  await ana.click(door);
  await alerts.getByText('Snik sees Brenna').waitFor();
  expect(await violations(dm)).toEqual([]);

  await dm.press('Pause');
  await ana.page.getByText('Nobody moves until').waitFor();
  await ana.page.keyboard.press('ArrowDown');
  await ana.toast('paused').waitFor();
  await dm.page.reload();
  await dm.logLine('Snik sees Brenna').waitFor();
  expect(await alerts.textContent()).toBe('');
  await dm.press('Resume');
  await ana.page.getByText('Nobody moves until').waitFor({ state: 'detached' });
  await ana.click(door);
  await dm.piece('Door, closed').waitFor();

  await dm.press('Settings');
  await dm.toggle('Pause on alert').click();
  await expect.poll(() => ana.wire.view.table.options['pause-on-alert']).toBe(true);
  await dm.press('Close');
  await ana.click(door);
  await alerts.getByText('Snik sees Brenna').waitFor();
  await dm.press('Resume');
  await dm.button('Pause the game').waitFor();
  expect(await alerts.textContent()).toBe('');
});

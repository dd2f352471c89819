// Seats that watch, ask or are taken away.

import { expect } from 'vitest';
import { violations } from './support/axe.js';
import { test } from './support/fixture.js';
import { dmOfTwoRooms, partyOfTwo } from './support/two-rooms.js';

test("a player's change to their senses waits for the DM", async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  await ana.press('Sheet');
  await ana.enter('Perception', 20);
  await ana.toast('consent').waitFor();
  await dm.press('Decline');
  await ana.toast('declines').waitFor();
  expect(await ana.field('Perception').inputValue()).toBe('0');

  await ana.field('Add a sense').selectOption({ label: 'Darkvision' });
  await dm.page
    .getByRole('group', { name: 'Question', exact: true })
    .getByText('darkvision 60 ft')
    .waitFor();
  expect(ana.wire.view.prompts).toEqual({});
  await dm.press('Allow');
  await ana.field('Darkvision, ft').waitFor();
});

test('a removed player is told so, and the next needs consent to play their character', async ({
  evening,
}) => {
  const dm = await dmOfTwoRooms(evening);
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  await dm.press('People');
  await dm.press('Remove Ana');
  expect(await violations(dm)).toEqual([]);
  await dm.press('Remove the seat');
  await ana.page.getByText('The DM has removed your seat').waitFor();

  const ben = await evening.player(dm, 'Ben', 'Brenna');
  await ben.page.getByText('You are watching with the party').waitFor();
  await dm.page.getByText('Ben wants to take over Brenna').waitFor();
  await dm.press('Allow');
  await ben.page.getByRole('group', { name: 'Actions', exact: true }).getByText('Brenna').waitFor();
  expect(await ben.page.getByText('You are watching').count()).toBe(0);
});

test('the host takes back their link from a browser that has opened it', async ({ evening }) => {
  const spy = await evening.dmOfDemo();
  const host = await evening.visitor(evening.server.hostLink);
  await host.press('Sign out other browsers');
  expect(await violations(host)).toEqual([]);
  await host.press('Sign them out');
  await host.page.getByText('Only this browser is the host now').waitFor();
  await spy.page.getByText('This browser has been signed out').waitFor();
});

test('a DM takes back a link to their seat, and plays on', async ({ evening }) => {
  const dm = await evening.dmOfDemo();
  await dm.press('People');
  const spy = await evening.visitor(await dm.linkBehind('New link for DM'));
  await spy.piece('Brenna').waitFor();

  await dm.press('Sign out other browsers');
  await dm.press('Sign them out');
  await spy.page.getByText('This browser has been signed out').waitFor();
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  await dm.button('Remove Ana').waitFor();
  await ana.piece('Brenna').waitFor();
});

test('an invitation that was ended opens no more', async ({ evening }) => {
  const dm = await evening.dmOfNewTable('Closed doors');
  const link = await dm.invitation();
  await dm.press('People');
  await dm.press('End all invitations');
  await dm.press('End them');
  await dm.toast('ended').waitFor();
  const { page } = await evening.visitor(link);
  await page.getByText('This link did not open').waitFor();
});

test('a player who is down or has nobody watches with the party, unless that is off', async ({
  evening,
}) => {
  const { dm, ana } = await partyOfTwo(evening);
  await dm.place('Snik', [1, 7], { hiding: 30 });
  await dm.click([4, 5]);
  await dm.field('Add a condition').selectOption({ label: 'Unconscious' });
  await ana.page.getByText('while you are down').waitFor();
  await ana.sees('Snik', [1, 7]);

  await dm.field('Played by').selectOption({ label: 'The DM' });
  await ana.page.getByText('until you have a character').waitFor();
  await dm.press('Settings');
  await dm.toggle('Watch when down').click();
  await dm.press('Close');
  await ana.page.getByText('You have no eyes on the map').waitFor();
  expect(await violations(ana)).toEqual([]);
});

test('a screen shows the map and the log with no controls, and follows the party', async ({
  evening,
}) => {
  const dm = await evening.dmOfDemo();
  await dm.press('People');
  await dm.press('Add a screen');
  const screen = await evening.visitor(await dm.field('Link').inputValue());
  await dm.press('Close');
  await screen.piece('Brenna').waitFor();
  await dm.isHeardBy([screen], 'Welcome.');
  expect(await screen.page.locator('button, input, a').allInnerTexts()).toEqual(['Full screen']);
  await screen.press('Full screen');
  const opacity = () =>
    screen.button('Leave full screen').evaluate((button) => getComputedStyle(button).opacity);
  await expect.poll(opacity).toBe('0');
  expect(await violations(screen)).toEqual([]);

  await dm.press('Scenes');
  await dm.press('Blank map');
  await dm.enter('Squares across', 60);
  await dm.press('Create the scene');
  await dm.piece('Brenna').waitFor({ state: 'detached' });
  for (const square of [
    [3, 8],
    [55, 8],
  ]) {
    await dm.press('Bring the party');
    await dm.click(square);
    await expect.poll(() => screen.wire.squareOf('Brenna')).toEqual(square);
    const fromMiddle = async () =>
      Math.abs((await screen.pixelOf(square, { pan: false }))[0] - 500);
    await expect.poll(fromMiddle).toBeLessThan(100);
  }
});

import { expect, onTestFinished } from 'vitest';
import { sql } from '../server/support/data.js';
import { violations } from './support/axe.js';
import { test } from './support/fixture.js';
import { drawnInFull, east, floorAt, paintedEvening, west } from './support/painted.js';
import { upload } from './support/pictures.js';
import { Server } from './support/server.js';
import { dmOfTwoRooms } from './support/two-rooms.js';

const sees = ({ page }, text) => page.getByText(text).waitFor();
const follow = ({ page }, name) => page.getByRole('link', { name, exact: true }).click();

async function saveCheckpoint(dm, name) {
  await dm.press('Checkpoints and export');
  await dm.field('Name of the checkpoint').fill(name);
  await dm.page.keyboard.press('Enter');
  await dm.button(`Return to ${name}`).waitFor();
}

async function returnTo(dm, name) {
  await dm.press(`Return to ${name}`);
  await sees(dm, 'The present is saved first');
  await dm.press('Return');
}

async function download(tab, press) {
  const [file] = await Promise.all([tab.page.waitForEvent('download'), press()]);
  return { name: file.suggestedFilename(), path: await file.path() };
}

test('a return to a checkpoint leaves nothing of the future in any tab', async ({ evening }) => {
  const { dm, ana } = await paintedEvening(evening);
  await saveCheckpoint(dm, 'At the <b>wall</b>');
  expect(await violations(dm)).toEqual([]);
  await dm.field('Name of the checkpoint').fill('Long'.repeat(100));
  await dm.press('Save checkpoint');
  await dm.page.getByRole('alert').getByText("A checkpoint's name").waitFor();
  expect(await dm.field('Name of the checkpoint').inputValue()).toHaveLength(400);
  await dm.press('Close');

  await dm.lift('Brenna', [6, 1]);
  await dm.place('Corin', [8, 1], { side: 'Party' });
  const ben = await evening.player(dm, 'Ben', 'Corin');
  await expect.poll(() => floorAt(ana, east)).toBe('magenta');
  await ana.press('Log');
  await ana.field('Message').fill('Half a thought');
  await ben.press('Sheet');
  const sheet = ben.page.getByRole('heading', { name: 'Corin' });
  const corinOf = ({ page }) =>
    page.getByRole('group', { name: 'Actions', exact: true }).getByText('Corin');
  for (const there of [sheet, corinOf(dm), corinOf(ben)]) await there.waitFor();
  await dm.press('Checkpoints and export');
  await returnTo(dm, 'At the <b>wall</b>');

  await ana.toast('The DM returned the table to a checkpoint.').waitFor();
  for (const tab of [dm, ana, ben]) await tab.sees('Brenna', [3, 1]);
  for (const gone of [sheet, corinOf(dm), corinOf(ben)]) await gone.waitFor({ state: 'detached' });
  expect(await ana.field('Message').inputValue()).toBe('Half a thought');
  await drawnInFull(ana);
  expect([await floorAt(ana, west), await floorAt(ana, east)]).toEqual(['painted', 'black']);

  await dm.press('Checkpoints and export');
  await dm.page
    .getByRole('listitem')
    .filter({ hasText: 'Saved for you' })
    .getByText('Return', { exact: true })
    .click();
  await dm.press('Return');
  await corinOf(ben).waitFor();

  await dm.press('Checkpoints and export');
  await dm.press('Remove At the <b>wall</b>');
  await dm.press('Remove it');
  await dm.button('Return to At the <b>wall</b>').waitFor({ state: 'detached' });
  // With the focused button gone, the table's keys must still keep out of the dialog.
  await dm.page.keyboard.press('?');
  await dm.press('Free up room');
  await dm.press('Forget and free up');
  await sees(dm, 'was freed');
  await dm.button('Free up room').and(dm.page.locator(':focus')).waitFor();
});

test('a table moves to another server, with its picture and its fog', async ({ evening }) => {
  const { dm } = await paintedEvening(evening);
  await dm.press('Checkpoints and export');
  const busy = { status: 429, json: { reason: 'Not just now.' } };
  await dm.page.route(/archive$/, (route) => route.fulfill(busy));
  await dm.press('Export');
  await sees(dm, 'Not just now.');
  await dm.page.unrouteAll();
  const archive = await download(dm, () => dm.press('Export'));
  expect(archive.name).toBe('Painted.earshot');

  const other = new Server();
  onTestFinished(() => other.remove());
  await other.start();
  const host = await evening.visitor(other.hostLink);
  await host.press('Import a table');
  await upload(host, 'Choose a file', evening.file('notes.txt', 'No table.'));
  await sees(host, 'notes.txt was not imported.');
  expect(await violations(host)).toEqual([]);
  const tooLarge = { status: 413, contentType: 'text/html', body: '<h1>Too Large</h1>' };
  await host.page.route(/archives$/, (route) => route.fulfill(tooLarge), { times: 1 });
  await upload(host, 'Choose a file', archive.path);
  await sees(host, 'too large for the proxy');
  await host.drop(archive.path);
  await sees(host, 'Send each player their seat’s link');
  await follow(host, 'Open the table');
  await drawnInFull(host);
  expect(await floorAt(host, east)).toBe('magenta');

  await host.press('People');
  await host.press('New link for Ana');
  const ana = await evening.visitor(await host.field('Link').inputValue());
  await ana.press('Fold the panel away');
  await drawnInFull(ana);
  expect([await floorAt(ana, west), await floorAt(ana, east)]).toEqual(['painted', 'black']);
});

test('a deleted table sends everyone away, and is recovered with its seats', async ({
  evening,
}) => {
  const dm = await dmOfTwoRooms(evening);
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  const { name } = dm.wire.view.table;
  const home = await evening.tabIn(dm.page.context(), dm.page.url().split('#')[0]);
  await home.button(`More for ${name}`).press('Enter');
  expect(await violations(home)).toEqual([]);
  for (const key of ['ArrowUp', 'Enter']) await home.page.keyboard.press(key);
  await sees(home, 'For 30 days');
  await home.press('Delete the table');

  await sees(ana, 'You are no longer at this table');
  await sees(dm, 'This table has been deleted');
  await sees(home, '30 days left');
  expect(await home.button(`More for ${name}`).count()).toBe(0);
  expect(await violations(home)).toEqual([]);

  await home.press(`Recover ${name}`);
  await follow(home, name);
  await ana.page.reload();
  await ana.isHeardBy([home], 'Back again.');

  await home.press('Checkpoints and export');
  await home.press('Delete');
  await home.press('Delete the table');
  await home.button(`Recover ${name}`).waitFor();
});

test('a table that does not load says why, exports, and is mended', async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  const { name } = dm.wire.view.table;
  const table = dm.page.url().split('/').at(-2);
  await saveCheckpoint(dm, 'Sound');
  await evening.server.kill();
  const creatures = `table_id = '${table}' AND kind = 'creature'`;
  sql(evening.server.data, `UPDATE records SET value = '{"name":7}' WHERE ${creatures}`);
  await evening.server.start();

  for (const { page } of [dm, ana]) await page.reload();
  await sees(ana, 'This table does not open');
  expect(await violations(ana)).toEqual([]);
  await follow(dm, 'Your tables');
  await dm.page
    .getByRole('alert')
    .getByText(/creature/)
    .waitFor();
  expect(await violations(dm)).toEqual([]);
  expect((await download(dm, () => dm.press('Export'))).name).toMatch(/\.earshot$/);

  await dm.press('Checkpoints');
  await returnTo(dm, 'Sound');
  await follow(dm, name);
  for (const tab of [dm, ana]) await tab.piece('Brenna').waitFor();
});

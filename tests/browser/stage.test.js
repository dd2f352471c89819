import { expect } from 'vitest';
import { command, startFight } from './support/crypt.js';
import { test } from './support/fixture.js';
import { redAndBlue, tintOf, upload } from './support/pictures.js';
import { group, isAccessible } from './support/rules.js';
import { cast, portrait } from './support/stage.js';

test('a new table opens on a stage, where a fight is played without a map', async ({ evening }) => {
  const dm = await evening.dmOfStage('The tavern');
  await isAccessible(dm);
  await cast(dm, 'Maren Holt', 'Ogre');
  await upload(dm, 'Backdrop', await redAndBlue(dm, 320, 200));
  const ana = await evening.player(dm, 'Ana', 'Maren Holt');
  expect(await tintOf(ana.page.getByRole('main').locator('img'))).toBe('both');
  await group(ana, 'Enemies').getByText('Ogre').waitFor();

  await ana.page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset.rang = 'true';
      start.call(this, when);
    };
  });
  await startFight(dm, { 'Maren Holt': 20, Ogre: 5 });
  await expect.poll(() => ana.page.title()).toContain('Your turn');
  expect(await ana.page.locator('body').getAttribute('data-rang')).toBe('true');
  await ana.page.keyboard.press('1');
  await portrait(ana, 'Ogre').click();
  await ana.logLine(/Maren Holt.*Ogre/).waitFor();
  await ana.press('End turn');
  await expect.poll(() => ana.page.title()).toBe('The tavern · Earshot');
  await isAccessible(ana);

  await portrait(dm, 'Ogre').click({ button: 'right' });
  await isAccessible(dm);
  await dm.page.getByRole('menuitem', { name: 'Remove', exact: true }).click();
  await portrait(ana, 'Ogre').waitFor({ state: 'detached' });
});

test('a new table can go without enforced turns', async ({ evening }) => {
  const dm = await evening.visitor(evening.server.hostLink);
  await dm.press('New table');
  await dm.field('Name').fill('Loose');
  await dm.toggle('Enforce turns').uncheck();
  await dm.press('Create the table');
  await expect.poll(() => dm.wire.view?.table.options['enforce-turns']).toBe(false);
});

test('a long name gives way to the numbers on the action bar', async ({ evening }) => {
  const dm = await evening.dmOfStage('Titles');
  await cast(dm, 'Ogre');
  await portrait(dm, 'Ogre').click();
  const [creature, name] = [dm.wire.handleOf('Ogre'), 'W'.repeat(40)];
  await command(dm, { type: 'edit-creature', creature, edit: { name } });
  await group(dm, 'Actions').getByText(name).waitFor();
  const spill = (part) => part.scrollWidth - part.clientWidth;
  expect(await group(dm, 'Actions').locator('.standing').evaluate(spill)).toBe(0);
});

test('a player crops a picture for their token, and the DM sees it', async ({ evening }) => {
  const dm = await evening.dmOfStage('Portraits');
  await cast(dm, 'Maren Holt');
  const ana = await evening.player(dm, 'Ana', 'Maren Holt');
  await ana.press('Sheet');
  await ana.press('Change the icon');
  await upload(ana, 'Upload a picture', evening.file('notes.png', 'Not a picture.'));
  await ana.page.getByText('notes.png is not a PNG').waitFor();

  await upload(ana, 'Upload a picture', await redAndBlue(ana, 600, 200));
  const picture = ana.page.getByRole('dialog').locator('canvas');
  await picture.hover();
  await isAccessible(ana);
  await ana.page.mouse.down();
  await ana.page.mouse.move(200, 300);
  await ana.page.mouse.up();
  await picture.press('+');
  await picture.press('Enter');
  expect(await tintOf(portrait(dm, 'Maren Holt').locator('image'))).toBe('blue');
});

test('a creature made at one table is copied to another', async ({ evening }) => {
  const dm = await evening.dmOfStage('Monday');
  await dm.press('Library');
  await dm.press('Invent a creature');
  await dm.enter('Name', 'Bog hag');
  await dm.page.getByRole('heading', { name: 'Bog hag' }).waitFor();
  await dm.page.getByRole('link', { name: 'Your tables' }).click();
  await dm.page.getByRole('link', { name: 'Toll' }).click();
  await dm.press('Library');
  await dm.press('Other tables');
  await group(dm, 'Monday').waitFor();
  await isAccessible(dm);
  await dm.press('Copy Bog hag here');
  await dm.page.getByText('Imported Bog hag').waitFor();
  expect(Object.values(dm.wire.view.library)).toMatchObject([{ summary: { name: 'Bog hag' } }]);
});

// Handouts, a long log, absence, a second device, and the demo's guide.

import { expect } from 'vitest';
import { command } from './support/crypt.js';
import { test } from './support/fixture.js';
import { redAndBlue, tintOf, upload } from './support/pictures.js';
import { dialog, group, isAccessible, within } from './support/rules.js';
import { cast, phone, portrait } from './support/stage.js';

async function tavern(evening) {
  const dm = await evening.dmOfStage('The tavern');
  await cast(dm, 'Maren Holt', 'Saelith Vane');
  const ana = await evening.player(dm, 'Ana', 'Maren Holt');
  const ben = await evening.player(dm, 'Ben', 'Saelith Vane');
  return { dm, ana, ben };
}

const hostile = `**Pay** the [toll](https://toll.invalid/).

<script>document.title = 'run'</script> <img src=x onerror="document.title = 'run'">

![far away](https://toll.invalid/a.png) [a trap](javascript:alert(1))`;

test('a handout opens for its readers alone, and hostile Markdown stays text', async ({
  evening,
}) => {
  const { dm, ana, ben } = await tavern(evening);
  await dm.press('People');
  await dm.press('Add a screen');
  const screen = await evening.visitor(await dm.field('Link').inputValue());
  await dm.press('Close');
  await dm.press('Handouts');
  await dm.press('New handout');
  await dm.field('Title').fill('A <b>letter</b>');
  await dm.field('Text').fill(hostile);
  await upload(dm, 'Picture', await redAndBlue(dm, 80, 40));
  await dm.page.getByRole('document', { name: 'Preview', exact: true }).locator('img').waitFor();
  await isAccessible(dm);
  await dm.page.keyboard.press('Escape');
  await dm.press('Go on writing');
  await dm.press('Save');
  await within(group(dm, 'Shown to'), 'Ana').click();
  await isAccessible(dm);

  const letter = dialog(ana, 'A <b>letter</b>').getByRole('document');
  expect(await tintOf(letter.locator('img'))).toBe('both');
  expect(await letter.locator('strong').innerText()).toBe('Pay');
  expect(await letter.innerText()).toMatch(/<script>.*<img src=x[^]*far away a trap/);
  const links = await letter
    .locator('a')
    .evaluateAll((all) => all.map((a) => [a.href, a.target, a.rel]));
  expect(links).toEqual([['https://toll.invalid/', '_blank', 'noopener noreferrer']]);
  await isAccessible(ana);
  expect(ben.wire.view.handouts).toEqual({});

  await dm.press('Everyone');
  for (const { page } of [ben, screen]) await page.getByText('far away').waitFor();
  await isAccessible(screen);
  await dm.press('Everyone');
  for (const { page } of [ana, screen])
    await page.getByText('far away').waitFor({ state: 'detached' });
});

test('the log pages back without losing its place or a line, and is searched', async ({
  evening,
}) => {
  const dm = await evening.dmOfStage('A long campaign');
  const count = (length) => Array.from({ length }, (_, index) => `Line ${index + 1}.`);
  const lines = count(175);
  for (const text of lines.slice(0, 170)) await command(dm, { type: 'chat', text });
  await dm.logLine('Line 170.').waitFor();
  const log = dm.page.getByRole('log');
  const topOf = async (text) => (await dm.logLine(text).boundingBox()).y;

  const before = await dm.logLine('Line 71.').evaluate((line) => {
    line.closest('[role=log]').scrollTop = 0;
    return line.getBoundingClientRect().y;
  });
  await dm.logLine('Line 70.').waitFor();
  for (const text of lines.slice(170)) await command(dm, { type: 'chat', text });
  await dm.logLine('Line 175.').waitFor();
  expect(await topOf('Line 71.')).toBeCloseTo(before, -1);
  await log.evaluate((list) => (list.scrollTop = 0));
  await expect.poll(() => dm.logLine(/^Line/).allInnerTexts()).toEqual(lines);

  await dm.press('Search the log');
  await dm.page.keyboard.type('line 17');
  await dm.logLine('Line 17.').waitFor();
  expect(await dm.logLine('Line 18.').count()).toBe(0);
  await isAccessible(dm);
  await dm.field('Words to find').fill('dragon');
  await dm.page.getByText('Not in the log').waitFor();
});

test('a missing player’s character is lent, or leaves, until they are back', async ({
  evening,
}) => {
  const { dm, ana, ben } = await tavern(evening);
  await dm.press('People');
  await dm.press('Ana is away');
  await isAccessible(dm);
  await group(dm, 'Lend their character to').getByRole('button', { name: 'Ben' }).click();
  await ben.toast('You now play Maren Holt').waitFor();
  await ana.button('I’m back').waitFor();
  await isAccessible(ana);
  await ana.press('I’m back');
  await ana.toast('You now play Maren Holt').waitFor();

  await dm.press('Ana is away');
  await dm.press('Leave the map and the order');
  await portrait(ben, 'Maren Holt').waitFor({ state: 'detached' });
  await dm.press('Ana is back');
  await portrait(ben, 'Maren Holt').waitFor();
});

test('a player takes their seat to a phone, where every panel fits', async ({ evening }) => {
  const dm = await evening.dmOfStage('The tavern');
  await cast(dm, 'Saelith Vane');
  const ana = await evening.player(dm, 'Ana', 'Saelith Vane');
  await ana.press('People');
  await ana.press('Play on another device');
  await ana.page.getByRole('img', { name: 'QR code' }).waitFor();
  await isAccessible(ana);
  const second = await evening.visitor(await ana.field('Link').inputValue(), phone);
  await group(second, 'Actions').getByText('Saelith Vane').waitFor();

  await dm.page.setViewportSize(phone.viewport);
  for (const tab of [second, dm]) {
    const panel = tab.page.getByRole('complementary');
    for (const button of await panel.getByRole('navigation').locator('[aria-pressed]').all()) {
      await button.click();
      await panel.getByRole('region').locator('button, p').first().waitFor();
      const spill = (part) => part.scrollWidth - part.clientWidth;
      expect(await panel.getByRole('navigation').evaluate(spill)).toBe(0);
      expect(await panel.getByRole('region').first().evaluate(spill)).toBe(0);
      await isAccessible(tab);
    }
  }
});

test('the demo’s guide walks its DM through, stays closed, and opens again', async ({
  evening,
}) => {
  const dm = await evening.visitor(`${evening.server.hostLink}/demo`);
  await dm.press('Show me');
  await dm.page.getByText('Goblin sneak would be').waitFor();
  await isAccessible(dm);
  await dm.press('Next');
  await dm.press('View as Brenna');
  await dm.piece('Goblin sneak').waitFor({ state: 'detached' });
  await dm.press('Next');
  await dm.page.getByText('Goblin lookout is heard').waitFor();
  await dm.press('Next');
  await dm.press('Next');
  await dm.press('Invite a player');
  await dm.press('Close');
  await dm.press('Finish');

  await dm.page.reload();
  expect(await dm.button('Guide').getAttribute('aria-pressed')).toBe('false');
  await dm.press('Guide');
  await dm.button('Show me').waitFor();
});

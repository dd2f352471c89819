import { expect } from 'vitest';
import { png } from '../server/support/png.js';
import { test } from './support/fixture.js';
import { drawnInFull, east, floorAt, paintedEvening, west } from './support/painted.js';

const waitingForTiles = ({ page }) => page.locator('canvas[aria-busy="true"]').waitFor();

/** Keeps a tab's tiles from it, until the function that this gives is called. */
async function holdTiles({ page }) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/pictures\/\d+\/\d/, (route) => released.then(() => route.continue()));
  return release;
}

test('a player sees the picture where they have been, and loses it again on undo', async ({
  evening,
}) => {
  const { dm, ana } = await paintedEvening(evening);
  expect(await floorAt(dm, east)).toBe('magenta');
  expect([await floorAt(ana, west), await floorAt(ana, east)]).toEqual(['painted', 'black']);

  await dm.lift('Brenna', [6, 1]);
  await expect.poll(() => floorAt(ana, east)).toBe('magenta');
  expect(await floorAt(ana, west)).toBe('remembered');

  await dm.page.keyboard.press('Control+z');
  await ana.sees('Brenna', [3, 1]);
  await drawnInFull(ana);
  expect([await floorAt(ana, west), await floorAt(ana, east)]).toEqual(['painted', 'black']);
});

test('the picture stays on screen while newer or sharper tiles are on their way', async ({
  evening,
}) => {
  const { dm, ana } = await paintedEvening(evening);
  const release = await holdTiles(ana);
  await ana.point(west);
  await ana.page.mouse.wheel(0, -500);
  await waitingForTiles(ana);
  expect(await floorAt(ana, west)).toBe('painted');

  await dm.lift('Brenna', [6, 1]);
  await expect.poll(() => floorAt(ana, west)).toBe('remembered');
  // The fog has lifted, and the tab holds nothing of what lay under it.
  expect(await floorAt(ana, east)).toBe('black');

  release();
  await drawnInFull(ana);
  expect(await floorAt(ana, east)).toBe('magenta');
});

test("viewing as a player, the DM has the picture under that player's fog", async ({ evening }) => {
  const { dm } = await paintedEvening(evening);
  await dm.press('People');
  await dm.press('View as Ana');
  await expect.poll(() => floorAt(dm, east)).toBe('black');
  await expect.poll(() => floorAt(dm, west)).toBe('painted');
});

test('the DM sees how far the server is with a large picture', async ({ evening }) => {
  const dm = await evening.dmOfNewTable('Large');
  await dm.drop(evening.file('vast.png', png(9600, 7200)));
  const bar = dm.page.getByLabel('Preparing vast.png');
  await expect.poll(() => bar.evaluate(({ value }) => value), { interval: 10 }).toBeLessThan(1);
  await bar.waitFor({ state: 'detached', timeout: 120_000 });
  await drawnInFull(dm);
});

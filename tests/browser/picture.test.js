import { expect } from 'vitest';
import { paintedHall } from '../server/support/hall.js';
import { png } from '../server/support/png.js';
import { test } from './support/fixture.js';

const [west, east] = [
  [2, 3],
  [7, 3],
];

/** The hall's floor is green in the west and magenta behind the wall. Brenna is in the west. */
async function paintedEvening(evening) {
  const dm = await evening.dmOfNewTable('Painted');
  const hall = paintedHall((x) => x > 5.25);
  await dm.drop(evening.file('hall.dd2vtt', hall));
  await dm.page.getByRole('group', { name: 'Map' }).waitFor();
  await dm.place('Brenna', [3, 1], { side: 'Party' });
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  await ana.press('Fold the panel away');
  await drawnInFull(ana);
  return { dm, ana };
}

const drawnInFull = ({ page }) => page.locator('canvas[aria-busy="false"]').waitFor();
const waitingForTiles = ({ page }) => page.locator('canvas[aria-busy="true"]').waitFor();

async function floorAt(tab, square) {
  const [red, green, blue] = await tab.colourOf(square);
  if (red + green + blue < 12) return 'black';
  if (red > 150 && blue > 150 && green < 60) return 'magenta';
  return green > 80 && green < 110 ? 'painted' : 'remembered';
}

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

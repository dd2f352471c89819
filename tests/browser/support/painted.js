import { paintedHall } from '../../server/support/hall.js';

export const [west, east] = [
  [2, 3],
  [7, 3],
];

/** The hall's floor is green in the west and magenta behind the wall. Brenna is in the west. */
export async function paintedEvening(evening, options) {
  const dm = await evening.dmOfNewTable('Painted', options);
  const hall = paintedHall((x) => x > 5.25);
  await dm.drop(evening.file('hall.dd2vtt', hall));
  await dm.map.waitFor();
  await dm.place('Brenna', [3, 1], { side: 'Party' });
  const ana = await evening.player(dm, 'Ana', 'Brenna', options);
  await ana.press('Fold the panel away');
  await drawnInFull(ana);
  return { dm, ana };
}

export const drawnInFull = ({ page }) => page.locator('canvas[aria-busy="false"]').waitFor();

export async function floorAt(tab, square) {
  const [red, green, blue] = await tab.colourOf(square);
  if (red + green + blue < 12) return 'black';
  if (red > 150 && blue > 150 && green < 60) return 'magenta';
  return green > 80 && green < 110 ? 'painted' : 'remembered';
}

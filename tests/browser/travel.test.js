import { expect } from 'vitest';
import { command } from './support/crypt.js';
import { test } from './support/fixture.js';
import { dialog, group, isAccessible, within } from './support/rules.js';

/** A square is three miles, which is an hour at a normal pace. */
const marches = {
  name: 'The marches',
  form: 'overview',
  size: { columns: 20, rows: 10 },
  scale: { squares: 1, length: 3, unit: 'miles' },
  ambient: 'bright',
  walls: [],
  lights: [],
};

async function dmOfMarches(evening) {
  const dm = await evening.dmOfNewTable('The marches');
  const { characters } = await dm.page.evaluate(async () => (await fetch('api/compendium')).json());
  const scene = await command(dm, { type: 'add-scene', scene: marches });
  const block = characters.find(({ name }) => name === 'Maren Holt');
  const details = { side: 'party' };
  await command(dm, { type: 'place-creature', scene, at: { x: 2, y: 5 }, block, details });
  await dm.piece('Maren Holt').waitFor();
  return dm;
}

test('the party travels ten hours, of which two are a forced march', async ({ evening }) => {
  const dm = await dmOfMarches(evening);
  const ana = await evening.player(dm, 'Ana', 'Maren Holt');
  const clockReads = (time) => ana.page.getByRole('timer').getByText(time).waitFor();
  await clockReads('Day 1, 08:00');
  for (const tab of [dm, ana]) {
    await tab.press('Party');
    await within(group(tab, 'Pages'), 'Travel').click();
  }
  await ana.field('Activity of Maren Holt').selectOption('Navigates');
  await expect.poll(() => dm.field('Activity of Maren Holt').inputValue()).toBe('navigate');

  await dm.enter('Hours', 10);
  await dm.press('Pick a heading');
  await dm.click([17, 5]);
  await group(dm, 'Itinerary').getByText('30 miles').waitFor();
  await group(dm, 'Itinerary').getByText('DC 11, 12').waitFor();
  await isAccessible(dm);
  await within(group(dm, 'The next leg'), 'Travel').click();

  await clockReads('Day 1, 18:00');
  await group(ana, 'Today').getByText('30', { exact: true }).waitFor();
  await isAccessible(ana);
  expect(ana.wire.scene.marker.x / 2000).toBeCloseTo(12.5, 1);
  await ana.press('Log');
  await expect.poll(() => ana.logLine(/forced march/i).count()).toBeGreaterThanOrEqual(2);

  await dm.page.getByTitle('Let time pass', { exact: true }).click();
  await within(dialog(dm, 'Time'), 'Until dawn').click();
  await clockReads('Day 2, 06:00');
  await isAccessible(dm);
});

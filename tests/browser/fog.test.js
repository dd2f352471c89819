import { expect } from 'vitest';
import { violations } from './support/axe.js';
import { test } from './support/fixture.js';
import { door, partyOfTwo } from './support/two-rooms.js';

const hasExplored = (tab, square) => expect.poll(() => tab.wire.hasExplored(square));

test('fog is lifted for all by brush and for one by rectangle, put back, and reset', async ({
  evening,
}) => {
  const { dm, ana, ben } = await partyOfTwo(evening);
  await dm.press('Reveal or cover the map');
  await dm.page.getByRole('slider').fill('5');
  await dm.drag([8, 1], [11, 1]);
  for (const player of [ana, ben]) await hasExplored(player, [10, 1]).toBe(true);
  expect(ana.wire.hasExplored([10, 4])).toBe(false);

  await dm.page.getByRole('group', { name: 'For whom', exact: true }).getByText('Brenna').click();
  await dm.press('Rectangle');
  await dm.drag([7.5, 4.5], [10.5, 6.5]);
  await hasExplored(ana, [9, 6]).toBe(true);
  await expect.poll(async () => Math.max(...(await ana.colourOf([9, 6])))).toBeGreaterThan(10);
  expect(ben.wire.hasExplored([9, 6])).toBe(false);

  await dm.press('Cover');
  await dm.press('Polygon');
  for (const corner of [
    [7, 3],
    [11, 3],
    [11, 7],
    [7, 7],
    [7, 3],
  ])
    await dm.click(corner);
  await hasExplored(ana, [9, 6]).toBe(false);
  await expect.poll(() => ana.colourOf([9, 6])).toEqual([0, 0, 0]);

  await dm.press('Everyone');
  await dm.press('Reset exploration');
  expect(await violations(dm)).toEqual([]);
  await dm.press('Reset it');
  await hasExplored(ben, [10, 1]).toBe(false);
  expect(ben.wire.hasExplored([1, 1])).toBe(true);
});

test('a door under fog has no icon', async ({ evening }) => {
  const { dm, ana } = await partyOfTwo(evening);
  await ana.piece('Door').waitFor();
  await dm.press('Scenes');
  await dm.toggle('Simple scene').click();
  await dm.press('Paint the fog');
  await dm.press('Cover');
  await dm.click(door);
  await ana.piece('Door').waitFor({ state: 'detached' });
  expect(ana.wire.view.doors).toEqual({});
  await dm.press('Reveal');
  await dm.click(door);
  await ana.piece('Door').waitFor();
});

test('a plain picture starts under fog, and shows whoever stands on what is revealed', async ({
  evening,
}) => {
  const dm = await evening.dmOfNewTable('Pictures');
  const painter = await evening.visitor('data:text/html,<body style="background: red">');
  await dm.drop(evening.file('lava.png', await painter.page.screenshot()));
  await dm.page.getByRole('dialog', { name: 'Line up the grid', exact: true }).waitFor();
  await dm.press('Close');
  await dm.page.getByText('All of this map is under fog').waitFor();
  expect([await dm.button('Place a light').count(), await dm.button('Darkness').count()]).toEqual([
    0, 0,
  ]);
  await dm.place('Brenna', [2, 5], { side: 'Party' });
  await dm.place('Snik', [6, 5]);
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  await ana.page.getByText('The map appears as your DM reveals it').waitFor();
  expect(await violations(ana)).toEqual([]);
  expect(JSON.stringify(ana.wire.received)).not.toContain('Snik');

  const redness = (tab) => tab.colourOf([5, 5]).then(([red, green]) => red - green);
  await dm.press('Reveal some');
  await dm.click([6, 5]);
  await ana.sees('Snik', [6, 5]);
  await expect.poll(() => redness(ana)).toBeGreaterThan(150);
  expect(await ana.colourOf([2, 3])).toEqual([0, 0, 0]);

  await dm.press('People');
  await dm.press('View as Ana');
  await expect.poll(() => dm.colourOf([2, 3])).toEqual([0, 0, 0]);
  await expect.poll(() => redness(dm)).toBeGreaterThan(150);
});

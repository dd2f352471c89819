import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { test } from './support/fixture.js';
import { dmOfTwoRooms } from './support/two-rooms.js';

/** The grid's crossing at the top left of a square. */
const corner = (x, y) => [x - 0.5, y - 0.5];

test('fog is drawn over a goblin, moved off it, stretched back and removed', async ({
  evening,
}) => {
  const dm = await dmOfTwoRooms(evening);
  await dm.place('Snik', [4, 1]);
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  const isGrey = async (square) => {
    const [red, , blue] = await ana.colourOf(square);
    return blue > 80 && blue > red;
  };
  expect(await isGrey([4, 2])).toBe(false);

  await dm.press('Draw an area');
  await dm.drag(corner(3, 0), corner(6, 3));
  await ana.piece('Snik, located').waitFor();
  await expect.poll(() => isGrey([4, 2])).toBe(true);
  expect(ana.wire.view.areas).toEqual({});

  await dm.button('Remove').waitFor();
  for (const left of [2, 1, 0]) {
    await dm.page.keyboard.press('ArrowLeft');
    await dm.sees('Fog', [left + 1, -0.5]);
  }
  await ana.piece('Snik, enemy').waitFor();
  await expect.poll(() => isGrey([4, 2])).toBe(false);
  await dm.drag(corner(3, 3), corner(6, 4));
  await ana.piece('Snik, located').waitFor();
  await dm.page.keyboard.press('Delete');
  await ana.piece('Snik, enemy').waitFor();
});

test('a circle of darkness is dragged over a goblin, which flies above it', async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  await dm.place('Snik', [4, 0]);
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  await dm.press('Draw an area');
  await dm.press('Circle');
  await dm.field('Kind').selectOption({ label: 'Magical darkness' });
  await dm.drag([9, 4], [11, 4]);
  await dm.button('Remove').waitFor();
  await dm.drag([9, 4], [4, 1]);
  await ana.piece('Snik, located').waitFor();

  await dm.enter('Height, ft', 10);
  await dm.click([4, 0]);
  await dm.enter('Elevation, ft', 35);
  await dm.page.getByText('↑35 ft').waitFor();
  await dm.page.keyboard.press('PageUp');
  await ana.piece('Snik, enemy').waitFor();
  await ana.page.getByText('↑40 ft').waitFor();
});

test('a polygon of silence hushes a goblin round the corner', async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  await dm.place('Snik', [0, 6]);
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  await ana.piece('Something, located').waitFor();
  await dm.press('Draw an area');
  await dm.press('Polygon');
  await dm.field('Kind').selectOption({ label: 'Silence' });
  for (const at of [corner(0, 4), corner(3, 7), corner(0, 8), corner(0, 4)]) await dm.click(at);
  await dm.piece('Silence, area').waitFor();
  await ana.piece('Something, last known here').waitFor();
});

test('a cone lights only where it points, placed or carried', async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  await dm.press('Darkness');
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  const lit = () => [ana.wire.sees([4, 0]), ana.wire.sees([0, 2])];
  await dm.press('Place a light');
  await dm.press('Daylight');
  await dm.enter('Spread, degrees', 60);
  await dm.click([4, 2]);
  await expect.poll(lit).toEqual([true, false]);
  await dm.field('Lit').waitFor();
  await dm.enter('Facing, from north', -90);
  await expect.poll(lit).toEqual([false, true]);
  await dm.press('Remove');
  await expect.poll(lit).toEqual([false, false]);

  await ana.press('Sheet');
  await ana.field('Carried light').selectOption('bullseye-lantern');
  await expect.poll(lit).toEqual([true, false]);
  await ana.enter('Facing, degrees from north', 180);
  await expect.poll(lit).toEqual([false, false]);
  await ana.drag([4, 5.75], [4, 3]);
  await expect.poll(lit).toEqual([true, false]);
  expect(ana.wire.squareOf('Brenna')).toEqual([4, 5]);
});

test('the DM saves the scene, wind and all, as a scenario', async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  await dm.press('Scenes');
  await dm.field('Wind, which carries scent').selectOption({ label: 'From the west' });
  const downloading = dm.page.waitForEvent('download');
  await dm.press('Save as scenario');
  const download = await downloading;
  expect(download.suggestedFilename()).toBe('Two rooms.json');
  const saved = readFileSync(await download.path(), 'utf8');
  expect(saved).toMatch(/brenna/i);
  expect(saved).toMatch(/"wind": ?"west"/);
});

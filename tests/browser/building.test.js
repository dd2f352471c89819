import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { png } from '../server/support/png.js';
import { violations } from './support/axe.js';
import { test } from './support/fixture.js';
import { dmOfTwoRooms } from './support/two-rooms.js';

/** The grid's corner at the top-left of a square, as a tab's clicks name it. */
const corner = (x, y) => [x - 0.5, y - 0.5];

const tool = (dm, name) =>
  dm.page
    .getByRole('group', { name: 'Editor', exact: true })
    .getByRole('button', { name, exact: true })
    .click();

const kindsOf = (dm) => Object.values(dm.wire.view.plan).map(({ kind }) => kind);

async function chooseFile(dm, press, path) {
  const choosing = dm.page.waitForEvent('filechooser');
  await press();
  await (await choosing).setFiles(path);
}

/** 1,000 by 640 pixels of red floor, with lines 56 apart of which the first is at (28, 14). */
async function bareJpeg(evening) {
  const line = (way) =>
    `linear-gradient(to ${way}, rgb(40 0 0) 2px, transparent 0) 27px 13px / 56px 56px`;
  const style = `background: ${line('right')}, ${line('bottom')}, rgb(200 60 40); height: 100%`;
  const painter = await evening.visitor(`data:text/html,<html style="${style}">`);
  return evening.file('cellar.jpg', await painter.page.screenshot({ type: 'jpeg' }));
}

async function dragOverPicture({ page }, ...pixels) {
  const box = await page.getByRole('dialog').locator('image').boundingBox();
  const [from, to] = pixels.map(([x, y]) => [
    box.x + (x * box.width) / 1000,
    box.y + (y * box.height) / 640,
  ]);
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to);
  await page.mouse.up();
}

test('a new DM goes from a bare JPEG to a walled, lit scene with a player in it', async ({
  evening,
}) => {
  const dm = await evening.dmOfStage('First night');
  await chooseFile(dm, () => dm.press('Choose a file'), await bareJpeg(evening));
  await dragOverPicture(dm, [199, 180], [361, 353]);
  await dm.page.getByText('settled on the picture’s own lines').waitFor();
  expect(await violations(dm)).toEqual([]);
  await dm.press('Use this grid');
  await expect.poll(() => dm.wire.scene.size).toEqual({ columns: 19, rows: 13 });
  const { from } = dm.wire.scene.frame;
  expect([from.x / 2000, from.y / 2000]).toEqual([0.5, 0.75].map((at) => expect.closeTo(at, 1)));

  await dm.press('Build');
  await dm.press('Turn it on');
  await dm.press('Darkness');
  await tool(dm, 'Room');
  await dm.drag(corner(2, 2), corner(14, 8));
  await expect.poll(() => kindsOf(dm)).toHaveLength(4);
  await tool(dm, 'Wall');
  await dm.click(corner(8, 2));
  await dm.page.keyboard.down('Alt');
  await dm.click(corner(8, 7.7));
  await dm.page.keyboard.up('Alt');
  await dm.page.keyboard.press('Escape');
  await dm.page.getByText('A gap leaks light').waitFor();
  expect(await violations(dm)).toEqual([]);
  await dm.press('Close it');
  await tool(dm, 'Door');
  await dm.click([7.5, 4]);
  await dm.piece('Door, closed').waitFor();
  await tool(dm, 'Light');
  await dm.click([5, 3]);
  await dm.click([11, 3]);
  await dm.press('Done');

  await dm.place('Brenna', [7, 4], { side: 'Party' });
  await dm.place('Snik', [11, 4]);
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  const redOf = async (square) => (await ana.colourOf(square))[0];
  await expect.poll(() => redOf([5, 5])).toBeGreaterThan(150);
  expect(await redOf([10, 4])).toBeLessThan(10);
  expect(JSON.stringify(ana.wire.received)).not.toContain('Snik');
  await ana.click([7.5, 4]);
  await ana.sees('Snik', [11, 4]);
  await expect.poll(() => redOf([10, 4])).toBeGreaterThan(150);
});

test('a wall is changed, copied and brought back by undo, even after a reconnect', async ({
  evening,
}) => {
  const dm = await dmOfTwoRooms(evening);
  await dm.press('Build');
  await tool(dm, 'Select');
  await expect.poll(() => kindsOf(dm)).toHaveLength(4);
  await dm.click(corner(3, 4.8));
  await dm.press('Bars');
  await dm.enter('Height, ft', 10);
  const bars = () => Object.values(dm.wire.view.plan).filter(({ kind }) => kind === 'bars');
  await expect.poll(bars).toMatchObject([{ properties: { height: 10 } }]);
  expect(await violations(dm)).toEqual([]);

  const views = dm.wire.freshViews;
  await evening.server.kill();
  await evening.server.start();
  await expect.poll(() => dm.wire.freshViews > views && bars().length).toBe(1);
  await dm.page.keyboard.press('Control+c');
  await dm.page.keyboard.press('Control+v');
  await dm.click(corner(9, 3));
  await expect.poll(() => bars().map(({ from }) => from.x)).toEqual([6000, 18_000]);
  await dm.page.getByText('Click something').waitFor();
  await dm.page.keyboard.press('Delete');
  await expect.poll(bars).toHaveLength(1);
  await dm.page.keyboard.press('Control+z');
  await expect.poll(bars).toHaveLength(2);
});

test('a wall is split and bent, and a prop is sized, turned and veiled', async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  await dm.press('Build');
  await expect.poll(() => kindsOf(dm)).toHaveLength(4);
  await tool(dm, 'Split');
  await dm.click(corner(3, 6));
  await expect.poll(() => kindsOf(dm)).toHaveLength(5);
  await tool(dm, 'Select');
  await dm.drag(corner(3, 6), corner(2, 6));
  const ends = () => Object.values(dm.wire.view.plan).flatMap(({ from, to }) => [from, to]);
  await expect.poll(() => ends().filter(({ x }) => x === 4000)).toHaveLength(2);
  await dm.drag(corner(1, 3), corner(4, 7.6));
  await dm.page.getByRole('heading', { name: '2 walls' }).waitFor();

  await chooseFile(dm, () => tool(dm, 'Prop'), evening.file('rug.png', png(64, 32)));
  await dm.page.getByText('Click to put down the prop').waitFor();
  await dm.click(corner(9, 4));
  const shown = (label) => expect.poll(() => dm.field(label).inputValue());
  await shown('Width, ft').toBe('10');
  await dm.drag(corner(10, 4.5), corner(11, 5));
  await shown('Width, ft').toBe('20');
  await dm.drag(corner(9, 2.4), corner(11, 4));
  await shown('Turned, degrees').toBe('90');
  await dm.toggle('Veiled').click();
  await dm.mark('Veiled prop').waitFor();
});

test('a player takes stairs to another scene and back, and sees a prop only from its room', async ({
  evening,
}) => {
  const dm = await dmOfTwoRooms(evening);
  const ana = await evening.player(dm, 'Ana', 'Brenna', { hasTouch: true });
  await dm.press('Scenes');
  await dm.press('Duplicate');
  await dm.page.getByText('The party is in').waitFor();
  await dm.enter('Scene name', 'Below');
  expect(await violations(dm)).toEqual([]);

  await dm.press('Build');
  await chooseFile(dm, () => tool(dm, 'Prop'), evening.file('rug.png', png(64, 64)));
  await dm.page.getByText('Click to put down the prop').waitFor();
  await dm.click([9, 2]);
  await dm.field('Width, ft').waitFor();
  await dm.press('Go there');
  await dm.piece('Brenna').waitFor();
  await tool(dm, 'Stairs');
  await dm.click([4, 4]);
  await dm.field('Lead to').selectOption({ label: 'Below' });
  await dm.page.getByText('Where do they come out?').waitFor();
  await dm.click([10, 4]);
  await dm.button('Choose another square').waitFor();
  expect(await violations(dm)).toEqual([]);

  const props = ana.map.locator('image');
  await ana.piece('Stairs down').waitFor();
  expect(await props.count()).toBe(0);
  await ana.page.touchscreen.tap(...(await ana.pixelOf([4, 4])));
  await ana.sees('Brenna', [10, 4]);
  await props.first().waitFor();
  expect(await violations(ana)).toEqual([]);
  await ana.press('Take “Stairs up”');
  await ana.sees('Brenna', [4, 4]);
});

test('a Foundry scene asks for its picture, and is exported with it', async ({ evening }) => {
  const dm = await evening.dmOfNewTable('Imported');
  const scene = {
    name: 'Gate',
    width: 800,
    height: 600,
    padding: 0,
    grid: { type: 1, size: 100, distance: 5, units: 'ft' },
    background: { src: 'maps/gate.png' },
    walls: [{ c: [100, 100, 500, 100] }],
  };
  await dm.drop(evening.file('gate.json', JSON.stringify(scene)));
  await chooseFile(dm, () => dm.press('Choose it'), evening.file('gate.png', png(800, 600)));
  await expect.poll(() => dm.wire.scene.has_picture).toBe(true);

  await dm.press('Scenes');
  const saving = dm.page.waitForEvent('download');
  await dm.page.getByRole('link', { name: 'Export' }).click();
  const file = JSON.parse(readFileSync(await (await saving).path(), 'utf8'));
  expect(file.resolution.map_size).toEqual({ x: 8, y: 6 });
  expect([file.line_of_sight.length, file.image.length > 0]).toEqual([1, true]);
});

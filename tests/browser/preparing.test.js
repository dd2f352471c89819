import { expect } from 'vitest';
import { test } from './support/fixture.js';
import { dmOfTwoRooms } from './support/two-rooms.js';

test('a bad file gets a message that names the cause, and changes nothing', async ({ evening }) => {
  const dm = await evening.dmOfNewTable('Empty');
  const choosing = dm.page.waitForEvent('filechooser');
  await dm.press('Choose a file');
  const buffer = Buffer.from('{"resolution": {"map_size": {"x": 10,');
  await (await choosing).setFiles({ name: 'crypt.dd2vtt', mimeType: 'text/plain', buffer });
  const message = await dm.page.getByRole('alert').textContent();
  expect(message).toMatch(/crypt.dd2vtt was not imported.*cut short/s);
  expect(dm.wire.view.scenes).toEqual({});
});

test('a plain picture dropped on the page is a scene, dark until revealed', async ({ evening }) => {
  const dm = await evening.dmOfNewTable('Pictures');
  const painter = await evening.visitor('data:text/html,<body style="background: red">');
  await dm.drop(evening.file('lava.png', await painter.page.screenshot()));
  await dm.press('Use this grid');
  await dm.map.waitFor();
  const redness = async () => dm.colourOf([2, 2]).then(([red, green]) => red - green);
  await expect.poll(redness).toBeGreaterThan(50);
  expect(await redness()).toBeLessThan(150);

  await dm.press('Reveal some');
  await dm.press('Reveal all');
  await dm.press('Reveal it');
  await expect.poll(redness).toBeGreaterThan(150);
});

test('after a reload the DM is on the scene that they were preparing', async ({ evening }) => {
  const dm = await evening.dmOfDemo();
  await dm.press('Scenes');
  await dm.press('Blank map');
  await dm.press('Create the scene');
  await dm.piece('Brenna').waitFor({ state: 'detached' });
  await dm.place('Snik', [5, 5]);
  await dm.page.reload();
  await dm.sees('Snik', [5, 5]);
});

test('the party is brought to a blank scene, and the old one is removed', async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  await dm.press('Scenes');
  await dm.press('Blank map');
  await dm.press('Create the scene');
  await dm.piece('Door').waitFor({ state: 'detached' });
  await dm.enter('Scene name', 'The yard');
  await dm.press('Bring the party here');
  await dm.click([15, 9]);
  await ana.sees('Brenna', [15, 9]);

  const scenes = dm.page.getByRole('listitem').getByRole('button');
  await scenes.first().click();
  await dm.piece('Door').waitFor();
  await dm.press('Remove the scene');
  await dm.press('Remove it');
  await expect.poll(() => scenes.allTextContents()).toEqual([expect.stringContaining('The yard')]);
});

test('a light shows floor and walls in colour, which are remembered dimly once it is out', async ({
  evening,
}) => {
  const dm = await dmOfTwoRooms(evening);
  await dm.press('Darkness');
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  const redOfFloor = async () => (await ana.colourOf([4, 2]))[0];

  await dm.press('Place a light');
  await dm.click([9, 4]);
  await dm.field('Lit').waitFor();
  await dm.drag([9, 4], [5, 3]);
  await expect.poll(redOfFloor).toBeGreaterThan(120);
  const redOfWall = async () => (await ana.colourOf([5.5, 2.3]))[0];
  expect(await redOfWall()).toBeGreaterThan(120);
  await dm.field('Lit').click();
  await expect.poll(redOfWall).toBeLessThan(90);
  await expect.poll(redOfFloor).toBeLessThan(50);
  expect(await redOfFloor()).toBeGreaterThan(10);
  await dm.page.keyboard.press('Delete');
  await dm.piece('Light').waitFor({ state: 'detached' });
});

test('a creature is veiled, given away and refused a bad value on its sheet', async ({
  evening,
}) => {
  const dm = await dmOfTwoRooms(evening);
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  await dm.place('Wolf', [4, 2], { side: 'Ally' });
  await ana.piece('Wolf').waitFor();
  await dm.press('Veil');
  await ana.piece('Wolf, ally').waitFor({ state: 'detached' });
  await dm.press('Unveil');

  await dm.enter('Stealth', 9000);
  await dm.toast(/./).waitFor();
  await expect.poll(() => dm.field('Stealth').inputValue()).toBe('0');

  await dm.field('Played by').selectOption({ label: 'Ana' });
  await expect.poll(() => ana.wire.token('Wolf')?.sheet).toBeDefined();
  await ana.drag([4, 2], [5, 3]);
  await dm.sees('Wolf', [5, 3]);
});

test('a fraction is turned down at its field, and nothing is sent', async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  await dm.enter('Stealth', 2.5);
  const complaint = dm.page.getByRole('alert').getByText('whole number');
  await complaint.waitFor();
  await dm.enter('Stealth', 2);
  await complaint.waitFor({ state: 'detached' });
  const edits = () => dm.wire.sent.flatMap(({ command }) => command?.edit ?? []);
  await expect.poll(edits).toEqual([{ stealth: 2 }]);
});

test('Escape puts a tool away, even from a field of its sheet', async ({ evening }) => {
  const dm = await evening.dmOfDemo();
  await dm.press('Place a creature');
  await dm.field('Side').press('Escape');
  await dm.button('Cancel').waitFor({ state: 'detached' });
});

test('a player who came without a character is given one from its menu', async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  const ana = await evening.player(dm, 'Ana', 'None yet');
  await dm.choose([4, 5], 'Give to Ana');
  await ana.sees('Brenna', [4, 5]);
});

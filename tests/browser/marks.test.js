import { expect } from 'vitest';
import { violations } from './support/axe.js';
import { command, dmOfCrypt, startFight, turnComes } from './support/crypt.js';
import { test } from './support/fixture.js';

const gone = { state: 'detached' };
const maren = [5, 5];
const goblins = [
  [8, 3],
  [9, 3],
];

async function table(evening) {
  const party = [['Maren Holt', maren]];
  const dm = await dmOfCrypt(evening, { party, goblins: goblins.map((square) => [square]) });
  return { dm, ana: await evening.player(dm, 'Ana', 'Maren Holt') };
}

test("a player's ruler is shown, the DM's is not, and the DM's ping pulls", async ({ evening }) => {
  const { dm, ana } = await table(evening);
  await dm.press('Measure');
  await dm.drag(maren, [9, 5]);
  await dm.mark('Your ruler, 20 ft').waitFor();

  await ana.page.keyboard.press('m');
  for (const square of [maren, [8, 5], [8, 7]]) await ana.click(square);
  await dm.mark('Ana’s ruler, 25 ft').waitFor();
  await ana.page.keyboard.press('Escape');
  await dm.mark('Ana’s ruler').waitFor(gone);
  expect(ana.wire.received.filter(({ type }) => type === 'signal')).toEqual([]);

  await dm.press('Done');
  await dm.point([18, 2]);
  await dm.page.keyboard.down('Shift');
  await dm.page.mouse.down();
  await ana.mark('points here').waitFor();
  const { width } = await ana.page.locator('.surface').boundingBox();
  await expect
    .poll(async () => (await ana.pixelOf([18, 2], { pan: false }))[0])
    .toBeCloseTo(width / 2, -1);
});

test('drawings are public or private, and move; a note stays with the DM', async ({ evening }) => {
  const { dm, ana } = await table(evening);
  await ana.press('Draw');
  await ana.press('Public');
  await ana.drag([3, 2], [6, 3]);
  await ana.mark('Line, private').waitFor();
  await ana.press('Private');
  await ana.press('Area template');
  await ana.press('Cone');
  await ana.drag([6, 4], [9, 4]);
  await dm.mark('15 ft cone, public, by Ana').locator('.covered').waitFor();
  expect(await dm.mark('Line').count()).toBe(0);
  await ana.press('Text');
  expect(await violations(ana)).toEqual([]);
  await ana.click([4, 4]);
  await ana.field('Text').and(ana.page.getByRole('textbox')).fill('<b>Camp</b>');
  await ana.press('Write it');
  await dm.mark('<b>Camp</b>, public').waitFor();
  await ana.press('Done');

  await ana.drag([4, 4], [4, 3]);
  const label = () =>
    Object.values(dm.wire.view.drawings).find(({ drawing }) => drawing.tracing.text);
  await expect.poll(() => label().drawing.tracing.at.y / 2000).toBeCloseTo(3.5, 1);
  await ana.page.keyboard.press('Delete');
  await dm.mark('Camp').waitFor(gone);

  await dm.choose([14, 4], 'Pin a note here…');
  await dm.field('Title').fill('Loose slab');
  await dm.field('Note').fill('It hides a **silver key**.');
  await dm.press('Pin it');
  await dm.page.getByRole('dialog').waitFor(gone);
  await dm.click([14, 4]);
  await dm.page.getByRole('strong').getByText('silver key').waitFor();
  expect(await violations(dm)).toEqual([]);
  await dm.press('Close');
  await dm.isHeardBy([ana], 'Carry on');
  expect(JSON.stringify(ana.wire.received)).not.toMatch(/Loose slab|silver key/);
});

test('tokens wear auras and wounds, move as a group, and are pasted', async ({ evening }) => {
  const { dm, ana } = await table(evening);
  await ana.choose(maren, 'Auras…');
  await ana.press('Add an aura');
  await ana.enter('Radius, ft', 15);
  await dm.mark('15 ft aura of Maren Holt').waitFor();
  expect(await violations(ana)).toEqual([]);
  await ana.press('Done');

  const creature = dm.wire.handleOf('Maren Holt');
  await command(dm, { type: 'edit-vitals', creature, hit_points: 3 });
  await ana.piece('Maren Holt').locator('.trough').waitFor();

  await dm.drag([7, 2], [10, 4]);
  await dm.drag([8, 3], [8, 6]);
  const squares = () => {
    const enemies = Object.values(dm.wire.view.tokens).filter(({ side }) => side === 'enemy');
    return enemies.map(({ place: { at } }) => `${at.x},${at.y}`).sort();
  };
  await expect.poll(squares).toEqual(['8,6', '9,6']);
  await dm.page.keyboard.press('Control+c');
  await dm.point([15, 4]);
  await dm.page.keyboard.press('Control+v');
  await expect.poll(squares).toEqual(['15,4', '16,4', '8,6', '9,6']);
  for (const left of [
    ['8,6', '9,6'],
    ['8,3', '9,3'],
  ]) {
    await dm.page.keyboard.press('Control+z');
    await expect.poll(squares).toEqual(left);
  }
});

/** Counts the frames that the page asks for, after a key if any, while the browser draws 60. */
function framesAskedFor({ page }, key) {
  return page.evaluate(async (key) => {
    const ask = requestAnimationFrame;
    let asked = 0;
    window.requestAnimationFrame = (callback) => (asked++, ask(callback));
    if (key) dispatchEvent(new KeyboardEvent('keydown', { key }));
    for (let frame = 0; frame < 60; frame++) await new Promise((drawn) => ask(drawn));
    window.requestAnimationFrame = ask;
    return asked;
  }, key);
}

test('an idle table asks for no frames, and nothing on it moves for ever', async ({ evening }) => {
  const { dm, ana } = await table(evening);
  await startFight(dm, { 'Maren Holt': 30 });
  await turnComes(ana, 'Maren Holt');
  await ana.choose([6, 4], 'Ping here');
  await dm.mark('Ana points here').waitFor();

  for (const tab of [dm, ana]) {
    await tab.mark('Ana points here').waitFor(gone);
    await expect.poll(() => tab.page.evaluate(() => document.getAnimations().length)).toBe(0);
    await expect.poll(() => framesAskedFor(tab)).toBe(0);
  }
  expect(await framesAskedFor(ana, '+')).toBeGreaterThan(0);
});

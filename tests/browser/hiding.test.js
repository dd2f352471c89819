import { expect } from 'vitest';
import { test } from './support/fixture.js';
import { dmOfTwoRooms, door, importTwoRooms } from './support/two-rooms.js';

/** Returns the total of the roll. */
async function search(player) {
  const rolls = () => Object.values(player.wire.view.log).filter(({ event }) => event.result);
  const before = rolls().length;
  await player.press('Search');
  await expect.poll(() => rolls().length).toBe(before + 1);
  const { terms, total } = rolls().at(-1).event.result;
  expect(terms.flatMap(({ dice }) => dice)).toHaveLength(2);
  return total;
}

test('a goblin hides, sneaks out into dim light, and is found by a search', async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  await dm.press('Dim light');
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  await dm.place('Snik', [2, 6], { stealth: 30 });
  await ana.piece('Something, located').waitFor();

  await dm.press('Hide');
  await ana.piece('Something, last known here').waitFor();
  await dm.drag([2, 6], [4, 2]);
  await dm.sees('Snik', [4, 2]);
  await dm.page.getByRole('img', { name: 'hidden for Brenna' }).waitFor();
  await search(ana);
  expect(JSON.stringify(ana.wire.received)).not.toContain('Snik');
  await ana.sees('Something', [2, 6]);

  // One more than Brenna's passive Perception, so half of her searches reach it.
  const total = 11;
  await dm.enter('Hiding, with a Stealth total of', total);
  await dm.page.getByText(`hiding, Stealth ${total}`).waitFor();
  expect(ana.wire.token('Snik')).toBeUndefined();
  while ((await search(ana)) < total) expect(ana.wire.token('Snik')).toBeUndefined();
  await ana.sees('Snik', [4, 2]);
  await ana.piece('last known').waitFor({ state: 'detached' });
  await dm.page.getByRole('img', { name: 'seen for Brenna' }).waitFor();
});

test('the DM allows a goblin to hide behind a painted barrel', async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  await dm.place('Snik', [4, 2], { stealth: 30 });
  await ana.sees('Snik', [4, 2]);
  await dm.page.getByRole('button', { name: /^Allow/ }).click();
  await ana.piece('Snik, last known here').waitFor();
  await dm.page.keyboard.press('ArrowLeft');
  await ana.piece('Snik, enemy').waitFor();
});

test('a peek shows what is round the corner, until she leans back', async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  await dm.lift('Brenna', [3, 4]);
  await dm.place('Snik', [0, 7]);
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  await ana.piece('Something, located').waitFor();

  for (const aim of [() => ana.click([3, 3]), () => ana.page.keyboard.press('ArrowUp')]) {
    await ana.press('Peek');
    await aim();
    await ana.piece('Snik, enemy').waitFor();
    await dm.piece('Brenna, party, peeking').waitFor();
    await ana.press('Lean back');
    await ana.piece('Snik, located').waitFor();
  }
  expect(ana.wire.squareOf('Brenna')).toEqual([3, 4]);
});

test('one who sees a hider points it out to one who does not', async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  await dm.place('Ilvane', [1, 2], { side: 'Party' });
  await dm.place('Snik', [1, 7], { hiding: 30 });
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  const ben = await evening.player(dm, 'Ben', 'Ilvane');
  await ben.sees('Snik', [1, 7]);
  expect(ana.wire.view.markers).toEqual({});

  await ben.press('Point out');
  await ben.click([1, 7]);
  await ana.piece('pointed out here').waitFor();
  await ana.choose([1, 7], 'Dismiss the marker');
  await ana.piece('pointed out here').waitFor({ state: 'detached' });
});

test('a secret door is a wall until a search reaches its DC', async ({ evening }) => {
  const dm = await evening.dmOfNewTable('Secrets');
  await importTwoRooms(evening, dm);
  await dm.choose(door, 'Make it secret');
  await dm.piece('Secret door').waitFor();
  await dm.choose(door, 'Change DC 15…');
  await dm.enter('DC to find it', 1);
  await dm.press('Close');
  await dm.place('Brenna', [4, 2], { side: 'Party' });
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  expect(ana.wire.view.doors).toEqual({});

  await search(ana);
  await ana.piece('door, closed').waitFor();
  await dm.piece('Secret door, closed, found').waitFor();
});

test('the DM reveals a secret door that nobody searched for', async ({ evening }) => {
  const dm = await evening.dmOfNewTable('Secrets');
  await importTwoRooms(evening, dm);
  await dm.choose(door, 'Make it secret');
  await dm.place('Brenna', [4, 2], { side: 'Party' });
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  expect(ana.wire.view.doors).toEqual({});
  await dm.choose(door, 'Reveal it to the party');
  await ana.piece('door, closed').waitFor();
});

test("the DM overrules a pair, and the player's card follows", async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  await dm.place('Snik', [4, 2]);
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  await ana.point([4, 2]);
  const card = ({ page }) => page.getByRole('tooltip').textContent();
  await expect.poll(() => card(ana)).toContain('No cover');

  await dm.click([4, 5]);
  await dm.choose([4, 2], 'Overrule what it perceives…');
  await dm.field('Cover').selectOption({ label: 'Half cover' });
  await dm.page.getByText('Half cover:').waitFor();
  await ana.point([5, 2]);
  await ana.point([4, 2]);
  await expect.poll(() => card(ana)).toContain('Half cover');

  await dm.field('Awareness').selectOption({ label: 'Hidden' });
  await ana.piece('Snik, enemy').waitFor({ state: 'detached' });
  await dm.press('Leave it all to the rules');
  await ana.piece('Snik, enemy').waitFor();
});

test('conditions show on a token, and a blinded character only hears', async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  await dm.place('Snik', [4, 2]);
  await dm.field('Add a condition').selectOption({ label: 'Prone' });
  await ana.piece('Snik, enemy, prone').waitFor();

  await dm.click([4, 5]);
  await dm.field('Add a condition').selectOption({ label: 'Blinded' });
  await ana.piece('Snik, located').waitFor();
  await dm.click([4, 2]);
  await dm.page.getByRole('switch', { name: 'Silent' }).click();
  await ana.piece('Snik, last known here').waitFor();
  await dm.click([4, 5]);
  await dm.press('Remove Blinded');
  await ana.piece('Snik, enemy').waitFor();
});

import { expect } from 'vitest';
import { test } from './support/fixture.js';
import { dmOfTwoRooms, door } from './support/two-rooms.js';

function squaresWalked({ received, view }, name) {
  const handle = Object.keys(view.tokens).find((key) => view.tokens[key].name === name);
  return received
    .flatMap(({ beats = [] }) => beats)
    .flatMap(({ shifts, tokens }) => shifts?.[handle]?.at ?? tokens?.[handle]?.place.at ?? []);
}

test('a fast drag across a wall walks round it, or stays and sees nothing', async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  const ana = await evening.player(dm, 'Ana', 'Brenna');

  await ana.drag([4, 5], [2, 5]);
  await ana.toast('Brenna knows no way there.').waitFor();
  expect(ana.wire.hasExplored([2, 5])).toBe(false);

  await dm.lift('Brenna', [1, 2]);
  await ana.sees('Brenna', [1, 2]);
  await dm.lift('Brenna', [4, 5]);
  await ana.sees('Brenna', [4, 5]);
  const before = squaresWalked(ana.wire, 'Brenna').length;
  await ana.drag([4, 5], [2, 5]);
  await ana.sees('Brenna', [2, 5]);
  const rows = squaresWalked(ana.wire, 'Brenna').map(({ y }) => y);
  expect(Math.min(...rows.slice(before))).toBeLessThan(4);

  await ana.drag([2, 5], [8, 5]);
  const walk = () => ana.wire.sent.find(({ command }) => command?.to?.x === 8);
  await expect
    .poll(() => walk() && ana.wire.received.some(({ id }) => id === walk().id))
    .toBe(true);
  expect(squaresWalked(ana.wire, 'Brenna').filter(({ x }) => x >= 6)).toEqual([]);
  expect([ana.wire.hasExplored([7, 5]), ana.wire.hasExplored([8, 5])]).toEqual([false, false]);
});

test('a drag shows its length, and Escape calls it off', async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  await dm.point([4, 5]);
  await dm.page.mouse.down();
  await dm.point([4, 2]);
  await dm.page.getByText('15 ft', { exact: true }).waitFor();
  await dm.page.keyboard.press('Escape');
  await dm.page.mouse.up();
  await dm.page.keyboard.press('ArrowLeft');
  await dm.sees('Brenna', [3, 5]);
});

test('keys alone walk to a door, which proves locked until the DM undoes that', async ({
  evening,
}) => {
  const dm = await dmOfTwoRooms(evening);
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  await dm.choose(door, 'Lock');
  await dm.piece('Door, locked').waitFor();

  for (const key of ['Up', 'Up', 'Up']) await ana.page.keyboard.press(`Arrow${key}`);
  await ana.sees('Brenna', [4, 2]);
  for (const key of ['Up', 'Right']) await ana.page.keyboard.press(`Arrow${key}`);
  await ana.sees('Brenna', [5, 1]);
  await ana.piece('Door, closed').press('Enter');
  await ana.toast('locked').waitFor();

  await dm.page.keyboard.press('Control+z');
  await dm.piece('Door, closed').waitFor();
  await dm.toast(/./).waitFor();
  await ana.piece('Door, closed').press('Enter');
  await ana.piece('Door, open').waitFor();
});

test('a walk pauses when an enemy comes into view, and a card rules on it', async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  await dm.place('Snik', [0, 7], { stealth: 30 });
  await dm.press('Hide');
  await dm.piece('hiding').waitFor();
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  // Someone whose marker is on the map is no surprise.
  await ana.choose([0, 7], 'Dismiss the marker');
  await ana.piece('last known').waitFor({ state: 'detached' });

  await ana.drag([4, 5], [0, 1]);
  await ana.page
    .getByRole('group', { name: 'Question', exact: true })
    .getByRole('button')
    .first()
    .click();
  await ana.sees('Brenna', [0, 1]);

  await ana.piece('Snik').focus();
  const card = ana.page.getByRole('tooltip');
  await expect.poll(() => card.textContent()).toMatch(/Snik\s*30 ft.*Seen.*No cover/s);
});

test("the DM takes back a player's deed from its line in the log", async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  await dm.lift('Brenna', [5, 1]);
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  await ana.click(door);
  await dm.piece('Door, open').waitFor();
  await dm.press('Log');
  await dm.button('Undo this').last().click();
  await ana.piece('Door, closed').waitFor();
  await dm.page.getByRole('deletion').first().waitFor();
  expect(ana.wire.hasExplored([8, 1])).toBe(false);
});

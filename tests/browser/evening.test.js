// The main job from end to end: a DM and two players, each sent only what they perceive.

import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { test } from './support/fixture.js';

const tomb = fileURLToPath(new URL('../../../shared/maps/tomb.dd2vtt', import.meta.url));

/** Brenna has no light and no darkvision, and Ilvane has darkvision. */
async function goblinIsSeenByOneAndHeardByTheOther({ dm, brenna, ilvane }, { goblin }) {
  await dm.place('Snik', goblin, { stealth: 30 });
  await ilvane.sees('Snik', goblin);
  await brenna.sees('Something', goblin);
  expect(Object.values(brenna.wire.view.markers)).toContainEqual({
    kind: 'located',
    place: { at: { x: goblin[0], y: goblin[1] }, span: 1, elevation: 0 },
  });
  expect(JSON.stringify(brenna.wire.received)).not.toContain('Snik');
}

/** Frames keep their order, so once a line of chat has come, so has all that went before it. */
async function allCatchUp({ dm, brenna, ilvane }, line) {
  await dm.say(line);
  for (const { wire } of [brenna, ilvane]) {
    await expect.poll(() => JSON.stringify(wire.view.log)).toContain(line);
  }
}

async function goblinHidesAndMovesUnnoticed(people, { goblin, corner, lair }) {
  const { dm, brenna, ilvane } = people;
  await dm.drag(goblin, corner);
  await dm.sees('Snik', corner);
  await dm.press('Hide');
  await dm.piece('Snik, enemy, hiding').waitFor();
  await allCatchUp(people, 'All is still.');
  await expect.poll(() => ilvane.piece('Snik, enemy').count()).toBe(0);

  const heard = new Map([brenna, ilvane].map(({ wire }) => [wire, wire.received.length]));
  await dm.drag(corner, lair);
  await dm.sees('Snik', lair);
  await allCatchUp(people, 'Nothing stirs.');
  for (const [wire, count] of heard) {
    const { sequence } = wire.received.slice(0, count).findLast((frame) => 'sequence' in frame);
    expect(wire.received.slice(count)).toEqual([
      { type: 'patch', sequence: sequence + 1, beats: [{ log: expect.anything() }] },
    ]);
  }
}

async function doorShowsTheRoomToOne(people, { door, byDoor, beyond, elsewhere }) {
  const { dm, brenna, ilvane } = people;
  await dm.lift('Ilvane', elsewhere);
  await dm.lift('Brenna', byDoor);
  await brenna.sees('Brenna', byDoor);
  await brenna.press('Light up');
  await brenna.button('Douse').waitFor();
  expect(brenna.wire.hasExplored(beyond)).toBe(false);
  expect(await brenna.colourOf(beyond)).toEqual([0, 0, 0]);

  await brenna.click(door);
  await brenna.piece('Door, open').waitFor();
  expect(brenna.wire.sees(beyond)).toBe(true);
  await expect.poll(async () => Math.max(...(await brenna.colourOf(beyond)))).toBeGreaterThan(30);
  await allCatchUp(people, 'The hinges groan.');
  expect(ilvane.wire.hasExplored(beyond)).toBe(false);
  expect(await ilvane.piece('Door, open').count()).toBe(0);
  expect(await ilvane.colourOf(beyond)).toEqual([0, 0, 0]);
}

async function allComeBackAfterACrash(server, tabs) {
  const state = async (tab) => ({
    view: structuredClone(tab.wire.view),
    drawn: await tab.pieces(),
  });
  const before = await Promise.all(tabs.map(state));
  const banner = ({ page }) => page.getByText('Connection lost');
  let loads = 0;
  for (const { page } of tabs) page.on('load', () => loads++);

  await server.kill();
  for (const tab of tabs) await banner(tab).waitFor();
  await server.start();
  for (const tab of tabs) await banner(tab).waitFor({ state: 'detached' });
  await expect.poll(() => Promise.all(tabs.map(state))).toEqual(before);
  expect(loads).toBe(0);
}

async function play(evening, dm, squares) {
  await dm.press('Darkness');
  const brenna = await evening.player(dm, 'Ana', 'Brenna');
  const ilvane = await evening.player(dm, 'Ben', 'Ilvane');
  const people = { dm, brenna, ilvane };
  await goblinIsSeenByOneAndHeardByTheOther(people, squares);
  await goblinHidesAndMovesUnnoticed(people, squares);
  await doorShowsTheRoomToOne(people, squares);
  await allComeBackAfterACrash(evening.server, [dm, brenna, ilvane]);
}

test.skipIf(!existsSync(tomb))('an evening in an imported tomb', async ({ evening }) => {
  const dm = await evening.dmOfNewTable('The tomb');
  await dm.drop(tomb);
  await expect.poll(() => dm.piece('Door').count()).toBe(5);
  await dm.press('Darkness');
  await dm.place('Brenna', [37, 11], { side: 'Party' });
  await dm.place('Ilvane', [36, 10], { side: 'Party', sense: 'Darkvision' });
  await play(evening, dm, {
    goblin: [40, 10],
    corner: [39, 7],
    lair: [40, 5],
    elsewhere: [44, 17],
    door: [29.5, 10.5],
    byDoor: [30, 11],
    beyond: [28, 11],
  });
});

test('an evening in the demo', async ({ evening }) => {
  const dm = await evening.dmOfDemo();
  await dm.click(dm.wire.squareOf('Brenna'));
  await dm.press('Douse');
  await dm.button('Light up').waitFor();
  await play(evening, dm, {
    goblin: [11, 8],
    corner: [12, 12],
    lair: [15, 13],
    elsewhere: [16, 14],
    door: [15.5, 5],
    byDoor: [15, 5],
    beyond: [18, 5],
  });
});

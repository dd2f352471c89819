// The party's marker on an overview map, which a scenario cannot have.

import { expect, test } from 'vitest';

import { evening } from './support/evening.js';
import { giveHero } from './support/hall.js';

const middleOf = (column) => ({ x: column * 2000 + 1000, y: 1000 });

/** A hero stands in the first square of a map whose squares are 3 of these units. */
async function overview(unit) {
  const { host, player, dmSeat, playerSeat } = await evening();
  const dm = await host.sit(dmSeat);
  const map = { name: 'Vale', size: { columns: 20, rows: 4 }, ambient: 'bright' };
  const scale = { squares: 1, length: 3, unit };
  const { made: scene } = await dm.do({
    type: 'add-scene',
    scene: { ...map, walls: [], lights: [], form: 'overview', scale },
  });
  await giveHero(dm, scene, playerSeat, { x: 0, y: 0 });
  const toward = (column, hours) => ({ hours, heading: { scene, toward: middleOf(column) } });
  return { dm, tab: await player.sit(playerSeat), toward };
}

test('the marker moves toward its heading, and stops in the hour that it arrives', async () => {
  const { dm, tab, toward } = await overview('miles');
  await dm.do({ type: 'travel', ...toward(10, 4) });
  await tab.catchUp();
  expect(Object.values(tab.view.scenes)[0].marker).toEqual(middleOf(4));

  await dm.do({ type: 'travel', ...toward(6, 8) });
  await tab.catchUp();
  expect(Object.values(tab.view.scenes)[0].marker).toEqual(middleOf(6));
  expect(tab.view.journey).toMatchObject({ hours_today: 6, miles_today: 18 });
  expect(tab.view.calendar.minutes).toBe(14 * 60);
});

test('a league is three miles', async () => {
  const { dm, toward } = await overview('leagues');
  expect(await dm.find({ type: 'preview-travel', travel: toward(1, 8) })).toMatchObject({
    hours: 3,
    miles: 9,
  });
});

test('a map in unknown units, and a heading off the map, are refused', async () => {
  const hexes = await overview('hexes');
  expect((await hexes.dm.attempt({ type: 'travel', ...hexes.toward(5, 1) })).reason).toMatch(
    /measured in "hexes"/,
  );
  const { dm, toward } = await overview('miles');
  expect((await dm.attempt({ type: 'travel', ...toward(25, 1) })).reason).toMatch(/off the map/);
});

import { expect, test } from 'vitest';

import { opens, pathOf } from './support/browser.js';
import { addMap, asDm, campaign, checkpoint, guest, seatLink, sights } from './support/campaign.js';
import { passDays } from './support/data.js';
import { east } from './support/hall.js';
import { refusal } from './support/refusals.js';

const lastLine = ({ view }) => Object.values(view.log).at(-1).event.text;
const listed = async ({ host, ofDm }) => (await host.read(`${ofDm}/keeping`)).checkpoints;

/** The game without its log. A player's handles are given out afresh, so only the things count. */
async function gameOf(world) {
  const { dm, player } = await sights(world);
  for (const rank of player.view.order.ranks) delete rank.creatures;
  const things = Object.entries(player.view).map(([part, all]) => [part, Object.values(all)]);
  return {
    dm: { ...dm, log: null, view: { ...dm.view, log: null } },
    player: { ...player, log: null, view: { ...Object.fromEntries(things), log: null } },
  };
}

async function playOn(world) {
  const { scene, hero } = world;
  await addMap(world, 'Cellar');
  for (const command of [
    { type: 'lift', creature: hero, scene, to: { ...east, y: 0 } },
    { type: 'edit-vitals', creature: hero, hit_points: 3 },
    { type: 'edit-table', name: 'The Tomb', ruleset: 'gritty' },
    { type: 'save-handout', title: 'Map', text: 'North.', readers: { all: true } },
    { type: 'pass-time', scene, minutes: 90 },
    { type: 'roll-initiative', entrants: [{ creatures: [hero], initiative: 12 }] },
    { type: 'chat', text: 'A fight!' },
  ]) {
    await asDm(world, command);
  }
}

test('a return brings back the game, and first keeps the present to return to', async () => {
  const world = await campaign();
  const past = await gameOf(world);
  const start = Date.now();
  const address = await checkpoint(world, '  Before the <b>door ');
  await playOn(world);
  const present = await gameOf(world);
  await world.server.stop('SIGKILL');
  await world.server.start();

  const { checkpoints } = await world.host.call(`${address}/return`);
  expect(await gameOf(world)).toEqual(past);
  expect(checkpoints).toMatchObject([
    { automatic: true },
    { automatic: false, name: 'Before the <b>door' },
  ]);
  expect(checkpoints[1].taken).toBeGreaterThan(start - 1000);
  expect(checkpoints[1].taken).toBeLessThanOrEqual(Date.now());
  await world.server.restart();
  expect(await gameOf(world)).toEqual(past);

  await world.host.call(`${world.ofDm}/checkpoints/${checkpoints[0].id}/return`);
  expect(await gameOf(world)).toEqual(present);
});

test('open tabs get a fresh view and play on; the log stays, and only the DM reads the name', async () => {
  const world = await campaign();
  const { host, dmSeat, player, playerSeat } = world;
  const address = await checkpoint(world, 'Before the betrayal');
  await playOn(world);
  const [dm, tab] = [await host.sit(dmSeat), await player.sit(playerSeat)];

  await host.call(`${address}/return`);
  await Promise.all([dm.catchUp(), tab.catchUp()]);
  expect(tab.messages.filter(({ type }) => type === 'view')).toHaveLength(2);
  expect(tab.talk).toContain('A fight!');
  expect(lastLine(tab)).toBe('The DM returned the table to a checkpoint.');
  expect(lastLine(dm)).toBe('The table returned to “Before the betrayal”.');
  expect(tab.frames.join()).not.toContain('betrayal');
  expect(await dm.attempt({ type: 'undo', scene: world.scene })).toMatchObject({ type: 'refused' });

  const { handle: creature, place } = tab.token('Hero');
  await tab.do({ type: 'walk', creature, from: place.at, to: { x: 1, y: 1 } });
  await dm.catchUp();
  expect(dm.token('Hero').place.at).toEqual({ x: 1, y: 1 });
  expect(tab.view).toEqual((await player.sit(playerSeat)).view);
  expect(dm.view).toEqual((await host.sit(dmSeat)).view);
});

test('a command that is sent again after a return does not happen again', async () => {
  const world = await campaign();
  const address = await checkpoint(world, 'Before');
  const dm = await world.host.sit(world.dmSeat);
  const removal = { type: 'remove-creature', creature: world.hero };
  await dm.do(removal, 'once');
  await world.host.call(`${address}/return`);
  await dm.do(removal, 'once');
  expect(dm.token('Hero')).toBeDefined();
});

test('seats, links and revocations are those of the present', async () => {
  const world = await campaign();
  const { server, host, dmSeat, ofDm, player, playerSeat } = world;
  const link = await seatLink(world, playerSeat);
  const address = await checkpoint(world, 'Before');
  const late = await guest(world, 'Late');
  await host.call(`${ofDm}/revocations`, { seat: playerSeat.seat });
  await host.call(`${ofDm}/revocations`);
  const gift = { type: 'give-creature', creature: world.hero, seat: late.seat.seat };
  await asDm(world, gift);
  const tab = await late.browser.sit(late.seat);

  await host.call(`${address}/return`);
  expect(await player.socket(playerSeat).closed).toBe(4403);
  expect(await opens(server, link)).toBe(false);
  expect(await opens(server, world.invitation)).toBe(false);
  expect(await opens(server, late.link)).toBe(true);
  const dm = await host.sit(dmSeat);
  expect(Object.values(dm.view.seats).map(({ name }) => name)).toEqual(['DM', 'Late']);
  expect(dm.token('Hero').holder).toBeUndefined();

  await tab.catchUp();
  expect(tab.token('Hero')?.sheet).toBeUndefined();
  await dm.do(gift);
  await tab.until(() => tab.token('Hero')?.sheet);
});

test('a table keeps 20 named checkpoints, and a removal makes room', async () => {
  const world = await campaign();
  const first = await checkpoint(world, 'Number 1');
  for (let number = 2; number <= 20; number++) await checkpoint(world, `Number ${number}`);
  const more = await world.host.post(`${world.ofDm}/checkpoints`, { name: 'More' });
  expect(more).toMatchObject(refusal(400, /20/));
  await world.host.call(`${first}/return`);

  await world.host.call(`${first}/removal`);
  await checkpoint(world, 'Number 21');
  const names = (await listed(world)).filter((it) => !it.automatic).map((it) => it.name);
  expect(names).toEqual(Array.from({ length: 20 }, (_, i) => `Number ${21 - i}`));
});

test('looking through many checkpoints does not lose the present', async () => {
  const world = await campaign();
  const address = await checkpoint(world, 'Start');
  await playOn(world);
  const present = await gameOf(world);
  for (let look = 0; look < 7; look++) await world.host.call(`${address}/return`);
  const oldest = (await listed(world)).findLast((it) => it.automatic);
  await world.host.call(`${world.ofDm}/checkpoints/${oldest.id}/return`);
  expect(await gameOf(world)).toEqual(present);
});

test('30 kept presents stop a return, until one is removed or all but five are a month old', async () => {
  const world = await campaign();
  const { server, host, ofDm } = world;
  const address = await checkpoint(world, 'Start');
  await server.restart(); // For a whole allowance of returns.
  for (let look = 0; look < 30; look++) await host.call(`${address}/return`);
  await passDays(server, 29);
  expect(await host.post(`${address}/return`)).toMatchObject(refusal(400, /30.*[Rr]emove/));
  await host.call(`${ofDm}/checkpoints/${(await listed(world))[0].id}/removal`);
  await host.call(`${address}/return`);

  await passDays(server, 2);
  const { checkpoints } = await host.call(`${address}/return`);
  expect(checkpoints.map((it) => it.automatic)).toEqual([true, true, true, true, true, false]);
});

test("a bad name is refused, and another table's checkpoint is out of reach", async () => {
  const world = await campaign();
  const { host, ofDm } = world;
  const other = { host, ofDm: pathOf(await host.call('/api/tables', { name: 'Other' })) };
  const theirs = (await checkpoint(other, 'Theirs')).split('/').at(-1);
  for (const name of ['', ' ', 'x'.repeat(61), 7]) {
    expect(await host.post(`${ofDm}/checkpoints`, { name })).toMatchObject(refusal(400, /name/));
  }
  const unknown = await host.post(`${ofDm}/checkpoints/0123456789abcdef/return`);
  expect(unknown).toMatchObject(refusal(400, /no such checkpoint/));
  expect(await host.post(`${ofDm}/checkpoints/${theirs}/return`)).toEqual(unknown);
  await host.post(`${ofDm}/checkpoints/${theirs}/removal`);
  expect(await listed(world)).toEqual([]);
  expect(await listed(other)).toHaveLength(1);
});

// A link that reached the wrong person can be taken back.

import { expect, test } from 'vitest';

import { Browser, opens, pathOf } from './support/browser.js';
import { seatLink } from './support/campaign.js';
import { backUp, breakTable, restore } from './support/data.js';
import { evening } from './support/evening.js';
import { earshot, secretIn } from './support/server.js';

async function visitor(server, secret) {
  const browser = new Browser(server);
  await browser.open(secret);
  return browser;
}

const seatsOf = async (browser) => (await browser.home()).tables.map(({ address }) => address);

test('the host signs out a player who opened the host’s link, who stays a player', async () => {
  const { server, host, dmSeat, player, playerSeat } = await evening();
  await player.open(server.hostSecret);
  const founded = await player.call('/api/tables', { name: 'Mine' });
  const spying = [await player.sit(dmSeat), await player.sit(founded)];
  const playing = await player.sit(playerSeat);

  await host.call('/api/sign-outs');
  expect(await Promise.all(spying.map((tab) => tab.closed))).toEqual([1011, 1011]);
  expect(await player.socket(dmSeat).closed).toBe(4403);
  expect((await player.home()).host).toBe(false);
  expect(await seatsOf(player)).toEqual([playerSeat]);
  expect(await opens(server, server.hostSecret)).toBe(false);
  await playing.say('Still here');
  expect((await host.home()).host).toBe(true);
});

test('the host’s sign-out leaves alone a DM who was handed a table', async () => {
  const world = await evening();
  const dm = await visitor(world.server, await seatLink(world, world.dmSeat));
  await world.host.call('/api/sign-outs');
  expect(await seatsOf(dm)).toEqual([world.dmSeat]);
});

test('a DM signs out the other browsers at that seat, and at no other', async () => {
  const world = await evening();
  const { server, host, dmSeat, ofDm } = world;
  const link = await seatLink(world, dmSeat);
  const [dm, spy] = [await visitor(server, link), await visitor(server, link)];
  const other = await host.call('/api/tables', { name: 'Other group' });
  await spy.open(await seatLink({ host, ofDm: pathOf(other) }, other));
  const [spying, elsewhere] = [await spy.sit(dmSeat), await spy.sit(other)];

  await dm.call(`${ofDm}/sign-outs`);
  expect(await spying.closed).toBe(1011);
  expect(await spy.socket(dmSeat).closed).toBe(4403);
  expect(await opens(server, link)).toBe(false);
  await elsewhere.say('Still here');
  for (const stays of [dm, host]) await (await stays.sit(dmSeat)).say('Still here');
});

test('a browser that was signed out comes back by a new link', async () => {
  const { server, host, player } = await evening();
  await player.open(server.hostSecret);
  await host.call('/api/sign-outs');
  await player.open(secretIn(earshot('host-link', '--data', server.data).stdout));
  const backup = backUp(server);
  await server.stop();
  restore(server, backup);
  await server.start();
  expect((await player.home()).host).toBe(true);
});

test('a restore lets no browser back in', async () => {
  const world = await evening();
  const { server, host, ofDm } = world;
  const spies = [
    await visitor(server, server.hostSecret),
    await visitor(server, await seatLink(world, world.dmSeat)),
  ];
  const backup = backUp(server);
  await host.call('/api/sign-outs');
  await host.call(`${ofDm}/sign-outs`);

  for (const attempt of ['first', 'second']) {
    await server.stop();
    restore(server, backup);
    await server.start();
    for (const spy of spies) expect(await seatsOf(spy), attempt).toEqual([]);
    expect((await host.home()).host, attempt).toBe(true);
  }
});

test('a table that does not load keeps nobody from being signed out', async () => {
  const world = await evening();
  const { server, host, dmSeat, ofDm } = world;
  const spy = await visitor(server, await seatLink(world, dmSeat));
  await breakTable(server, dmSeat, 'settings');
  await host.call(`${ofDm}/sign-outs`);
  expect((await spy.get(`${ofDm}/archive`)).status).toBe(404);
});

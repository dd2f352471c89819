import { expect, test } from 'vitest';

import { Browser, opens, pathOf } from './support/browser.js';
import { campaign, checkpoint, seatLink, sights } from './support/campaign.js';
import { backUp, day, passDays, picturesIn, restore, sql } from './support/data.js';

const empty = { deleted: [], broken: [] };

test('a deleted table closes its tabs, and is answered like one that never was', async () => {
  const world = await campaign();
  const { server, host, dmSeat, ofDm, invitation, player, playerSeat } = world;
  const link = await seatLink(world, playerSeat);
  const tabs = [await host.sit(dmSeat), await player.sit(playerSeat)];
  await host.call(`${ofDm}/deletion`);
  expect(await Promise.all(tabs.map((tab) => tab.closed))).toEqual([4403, 4403]);

  const stranger = new Browser(server);
  const answers = async (seat, secrets) => [
    await player.socket(seat).closed,
    await player.get(`${pathOf(seat)}/log?before=9`),
    await player.get(`${pathOf(seat)}/images/${world.icon}`),
    await player.post(`${pathOf(seat)}/recovery`),
    await host.socket({ ...seat, seat: dmSeat.seat }).closed,
    await host.post(`${pathOf({ ...seat, seat: dmSeat.seat })}/links`),
    await stranger.post('/api/links/open', { secret: secrets[0] }),
    await stranger.post('/api/links/open', { secret: secrets[1] }),
    await stranger.post('/api/join', { secret: secrets[1], name: 'Late' }),
  ];
  expect(await answers(playerSeat, [link, invitation])).toEqual(
    await answers({ ...playerSeat, table: 'nowhere' }, ['wrong', 'wrong']),
  );
  expect((await player.home()).tables).toEqual([]);
  expect(await player.attic()).toEqual(empty);
  expect((await host.home()).tables).toMatchObject([{ demo: true }]);
});

test('for 30 days its DM can recover it, whole and with its links', async () => {
  const world = await campaign();
  const { server, host, dmSeat, ofDm } = world;
  const dm = new Browser(server);
  await dm.open(await seatLink(world, dmSeat));
  await checkpoint(world, 'Kept');
  const before = await sights(world);

  const start = Date.now();
  const attic = await dm.call(`${ofDm}/deletion`);
  expect(attic).toMatchObject({ deleted: [{ address: dmSeat, name: 'The Crypt' }], broken: [] });
  const deleted = attic.deleted[0].until - 30 * day * 1000;
  expect(deleted).toBeGreaterThan(start - 1000);
  expect(deleted).toBeLessThanOrEqual(Date.now());
  expect(await host.attic()).toEqual(attic);
  expect(await new Browser(server).attic()).toEqual(empty);

  await passDays(server, 29);
  expect(await dm.call(`${ofDm}/recovery`)).toEqual(empty);
  expect(await sights(world)).toEqual(before);
  expect(await opens(server, world.invitation)).toBe(true);
  expect((await host.read(`${ofDm}/keeping`)).checkpoints).toMatchObject([{ name: 'Kept' }]);
});

test('a player who joins another table meanwhile still has both after a recovery', async () => {
  const { host, ofDm, player } = await campaign();
  await host.call(`${ofDm}/deletion`);
  const other = await host.call('/api/tables', { name: 'Other' });
  await player.join((await host.call(`${pathOf(other)}/links`)).secret, 'Player');
  await host.call(`${ofDm}/recovery`);
  expect((await player.home()).tables.map(({ name }) => name)).toEqual(['The Crypt', 'Other']);
});

test('after 30 days nothing is left of it, and all is left of the others', async () => {
  const world = await campaign();
  const { server, host, dmSeat, ofDm } = world;
  await checkpoint(world, 'Gone too');
  await host.call(`${ofDm}/deletion`);
  const home = await host.home();

  await passDays(server, 31);
  expect(await host.attic()).toEqual(empty);
  expect((await host.post(`${ofDm}/recovery`)).status).toBe(404);
  expect(await host.home()).toEqual(home);
  expect(picturesIn(server.data)).toEqual([]);
  expect(sql(server.data, '.dump')).not.toMatch(new RegExp(`${dmSeat.table}|Lurker|${world.icon}`));
});

test('a host who deletes every table is not given the demo again, nor a new link', async () => {
  const { server, host } = await campaign();
  for (const { address } of (await host.home()).tables)
    await host.call(`${pathOf(address)}/deletion`);
  await passDays(server, 31);
  await server.restart();
  expect(server.output).not.toContain('#/link/');
  expect(await host.home()).toMatchObject({ host: true, tables: [] });
});

test('a table that was deleted in an old backup has 30 days again once that is restored', async () => {
  const world = await campaign();
  const { server, host, ofDm } = world;
  const before = await sights(world);
  await host.call(`${ofDm}/deletion`);
  const backup = backUp(server);
  sql(backup, `UPDATE tables SET deleted = deleted - ${60 * day}`);
  await server.stop();
  restore(server, backup);
  await server.start();
  await server.logged(/Swept/);
  await passDays(server, 29);
  await host.call(`${ofDm}/recovery`);
  expect(await sights(world)).toEqual(before);
});

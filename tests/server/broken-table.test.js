import { expect, test } from 'vitest';

import { exported, imported, unzipped } from './support/archives.js';
import { campaign, checkpoint, sight, sights } from './support/campaign.js';
import { breakTable, passDays, picturesIn, sql } from './support/data.js';

async function broken() {
  const world = await campaign();
  const address = await checkpoint(world, 'Sound');
  const before = await sights(world);
  await breakTable(world.server, world.dmSeat);
  return { ...world, address, before };
}

test('a table that does not load tells its DM why, and its players no more than that', async () => {
  const { host, dmSeat, player, playerSeat } = await broken();
  const reason = expect.stringMatching(/stored creature \d+ cannot be read/);
  expect((await host.attic()).broken).toEqual([{ address: dmSeat, name: 'The Crypt', reason }]);
  expect((await player.attic()).broken).toEqual([]);
  expect((await player.home()).tables).toMatchObject([{ address: playerSeat }]);

  const tab = player.socket(playerSeat);
  expect(await tab.closed).toBe(1011);
  expect(tab.messages.at(-1).reason).toMatch(/cannot be loaded/);
  expect(tab.frames.join()).not.toContain('creature');
});

test('the other tables run, and nothing of the broken one is swept away', async () => {
  const { server, host, dmSeat } = await campaign();
  await breakTable(server, dmSeat);
  const held = () => [
    picturesIn(server.data),
    sql(server.data, `SELECT kind, key, value FROM records WHERE table_id = '${dmSeat.table}'`),
  ];
  const before = held();
  await passDays(server, 40);
  const demo = (await host.home()).tables.find((card) => card.demo);
  await (await host.sit(demo.address)).say('Unharmed.');
  expect(held()).toEqual(before);
});

test('a picture stays though only a damaged record names it, even at a deleted table', async () => {
  const { server, host, dmSeat, ofDm } = await campaign();
  const pictures = picturesIn(server.data);
  await passDays(server, 31);
  await host.call(`${ofDm}/deletion`);
  await server.stop();
  const scenes = `table_id = '${dmSeat.table}' AND kind = 'scene'`;
  sql(server.data, `UPDATE records SET value = '{"name":7}' WHERE ${scenes}`);
  await passDays(await server.start(), 2);
  expect(picturesIn(server.data)).toEqual(pictures);
});

test('it is exported as it is, by its DM alone', async () => {
  const world = await broken();
  const archive = await exported(world);
  const files = unzipped(archive);
  expect(`${files['records.jsonl']}`).toContain('It begins at the Café.');
  expect(`${files['records.jsonl']}`).toContain(JSON.stringify('{"name":7}'));
  expect(Object.keys(files).filter((name) => name.startsWith('pictures/'))).toHaveLength(2);
  expect((await world.player.get(`${world.ofPlayer}/archive`)).status).toBe(403);
  await expect(imported(world, archive)).rejects.toThrow(/stored creature \d+ cannot be read/);
});

test('a return to a checkpoint mends it', async () => {
  const { host, dmSeat, address, before } = await broken();
  await host.call(`${address}/return`);
  expect((await host.attic()).broken).toEqual([]);
  expect((await sight(host, dmSeat)).view.tokens).toEqual(before.dm.view.tokens);
});

test.each(['told', 'receipt', 'deed', 'upload', 'naming'])(
  'a return also mends damage to a record of the kind %s',
  async (kind) => {
    const world = await campaign();
    const { server, host, dmSeat } = world;
    const address = await checkpoint(world, 'Sound');
    await breakTable(server, dmSeat, kind);
    expect((await host.attic()).broken).toHaveLength(1);
    await host.call(`${address}/return`);
    await server.restart();
    expect((await host.attic()).broken).toEqual([]);
    expect((await sights(world)).player.images).toHaveLength(1);
  },
);

test.each([
  ['deed', [/undo history/]],
  ['told', [/lines of the log/]],
  ['receipt', []],
])('an import leaves out an unreadable %s, and has all the game', async (kind, warnings) => {
  const world = await campaign();
  const before = await sight(world.host, world.dmSeat);
  await breakTable(world.server, world.dmSeat, kind);
  const copy = await imported(world, await exported(world));
  expect(copy.warnings).toEqual(warnings.map((words) => expect.stringMatching(words)));
  expect((await copy.host.sit(copy.dmSeat)).token('Lurker').place).toEqual(
    Object.values(before.view.tokens).find(({ name }) => name === 'Lurker').place,
  );
});

test('a table that was mended so can still be moved to another server', async () => {
  const world = await broken();
  await world.host.call(`${world.address}/return`);
  const copy = await imported(world, await exported(world));
  expect((await copy.host.sit(copy.dmSeat)).token('Lurker')).toBeDefined();
});

test('it can be deleted and recovered', async () => {
  const { host, dmSeat, ofDm } = await broken();
  const entry = [{ address: dmSeat, name: 'The Crypt' }];
  expect(await host.call(`${ofDm}/deletion`)).toMatchObject({ deleted: entry, broken: [] });
  expect(await host.call(`${ofDm}/recovery`)).toMatchObject({ deleted: [], broken: entry });
});

test('a table that loads but cannot be shown is listed too, once a tab has met that', async () => {
  const { server, host, dmSeat } = await campaign();
  await server.stop();
  sql(server.data, `DELETE FROM records WHERE kind = 'scene' AND table_id = '${dmSeat.table}'`);
  await server.start();
  expect(await host.socket(dmSeat).closed).toBe(1011);
  expect((await host.attic()).broken).toMatchObject([{ address: dmSeat, name: 'The Crypt' }]);
});

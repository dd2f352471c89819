// Each folder in samples/ was stored by the version that had its format; see samples/make.js.

import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

import { elsewhere, imported } from './support/archives.js';
import { Browser, opens, pathOf } from './support/browser.js';
import { asDm, checkpoint, guest, sights } from './support/campaign.js';
import { backUp, backupsOf, fingerprint, labelsOf, restore, sql } from './support/data.js';
import { failure } from './support/refusals.js';
import { earshot, Server } from './support/server.js';
import { talkIn } from './support/tab.js';

const samples = fileURLToPath(new URL('samples', import.meta.url));
const formats = readdirSync(samples).flatMap((name) => name.match(/^format-(\d+)$/)?.[1] ?? []);
const older = formats.filter((format) => formats.includes(`${Number(format) + 1}`));
const inSample = (format, name) => join(samples, `format-${format}`, name);
const formatOf = (folder) => sql(folder, 'PRAGMA user_version');
const layoutOf = ({ data }) => sql(data, 'SELECT sql FROM sqlite_schema ORDER BY name');

/** A server that has yet to start on that sample. */
function stored(format) {
  const server = new Server();
  cpSync(inSample(format, 'pictures'), join(server.data, 'pictures'), { recursive: true });
  sql(server.data, readFileSync(inSample(format, 'earshot.sql')));
  sql(server.data, 'PRAGMA journal_mode = WAL');
  const { cookies, links, ...seats } = JSON.parse(readFileSync(inSample(format, 'keys.json')));
  const [host, player] = [cookies.host, cookies.player].map(
    (it) => new Browser(server, new Map(it)),
  );
  return {
    server,
    host,
    player,
    links,
    ...seats,
    ofDm: pathOf(seats.dmSeat),
    invitation: links.invitation,
  };
}

async function expectCampaign(world) {
  const { dm, player } = await sights(world);
  const tokens = ({ view }) => Object.values(view.tokens).map((it) => [it.name, it.place.at]);
  const hero = ['Hero', { x: 4, y: 2 }];
  expect(tokens(dm)).toEqual([hero, ['Lurker', { x: 7, y: 2 }]]);
  expect(tokens(player)).toEqual([hero]);
  expect(Object.values(player.view.handouts)).toMatchObject([{ title: 'Letter' }]);
  expect(Object.values(player.view.doors)).toMatchObject([{ state: 'closed' }]);

  const talk = ['It begins at the Café.', 'I listen at the door.'];
  expect(talkIn(player.log)).toEqual(talk);
  expect(talkIn(dm.log)).toEqual([...talk, ...Array.from({ length: 100 }, (_, i) => `${i}`)]);
  for (const { tiles, images } of [dm, player]) {
    expect(tiles).toEqual([expect.stringMatching(/^\xff\xd8\xff/)]);
    expect(images).toEqual([expect.stringMatching(/^RIFF.{4}WEBP/s)]);
  }

  await asDm(world, { type: 'undo', scene: Number(Object.keys(dm.view.scenes)[0]) });
  expect(tokens((await sights(world)).dm)).toEqual([hero]);
}

test('there is a sample of every format, up to the one that is written now', async () => {
  const { data } = await new Server().start();
  expect(new Set(formats)).toEqual(
    new Set(Array.from({ length: formatOf(data) }, (_, i) => `${i + 1}`)),
  );
});

test.each(formats)('data of format %s plays on, with its links and cookies', async (format) => {
  const world = stored(format);
  const { server, links } = world;
  await server.start();
  await server.logged(/Swept/);
  await expectCampaign(world);
  for (const [name, secret] of Object.entries(links)) {
    expect(await opens(server, secret), name).toBe(name !== 'revoked');
  }
  expect((await guest(world, 'New')).seat.seat).toBe(4);
  await world.host.call(`${await checkpoint(world, 'Now')}/return`);
});

test.each(older)(
  'format %s is backed up once, and ends with the layout of new data',
  async (format) => {
    const { server } = stored(format);
    const before = sql(server.data, '.dump');
    await server.start();
    await server.restart();
    expect(labelsOf(server)).toEqual(['before-upgrade']);
    const [backup] = backupsOf(server);
    expect([formatOf(backup), sql(backup, '.dump')]).toEqual([format, before]);
    expect(layoutOf(server)).toBe(layoutOf(await new Server().start()));
  },
);

test.each(older)(
  'a backup of format %s is restored, and keeps later revocations',
  async (format) => {
    const world = stored(format);
    const { server } = world;
    await server.start();
    await world.host.call(`${world.ofDm}/revocations`);
    await asDm(world, { type: 'chat', text: 'Later.' });
    await server.stop();
    restore(server, backupsOf(server)[0]);
    await server.start();
    await expectCampaign(world);
    expect(await opens(server, world.invitation)).toBe(false);
  },
);

test('a migration that fails part of the way leaves the data as it was, and one backup', async () => {
  const world = stored(1);
  const { server } = world;
  sql(server.data, 'CREATE TABLE revoked_seats (in_the_way)');
  const before = sql(server.data, '.dump');
  for (const attempt of ['first', 'second']) {
    await expect(server.start(), attempt).rejects.toThrow(/Cannot upgrade .*already exists/);
    expect([formatOf(server.data), sql(server.data, '.dump')]).toEqual(['1', before]);
    expect(labelsOf(server)).toEqual(['before-upgrade']);
  }

  sql(server.data, 'DROP TABLE revoked_seats');
  await server.start();
  await expectCampaign(world);
});

test('nothing is migrated unless it could be backed up', async () => {
  const { server } = stored(1);
  const before = fingerprint(server.data)['earshot.db'];
  const underFile = join(server.web, 'index.html', 'backups');
  await expect(server.start('--backups', underFile)).rejects.toThrow(/Not a directory/);
  expect(fingerprint(server.data)['earshot.db']).toBe(before);
});

test('host-link leaves an older format for the server to upgrade', () => {
  const { data } = stored(1).server;
  const before = fingerprint(data);
  expect(earshot('host-link', '--data', data)).toMatchObject(failure(/Start the server/));
  expect(fingerprint(data)).toEqual(before);
});

test('data from a newer version is refused, and not a byte changes', async () => {
  const server = await new Server().start();
  const backup = backUp(server);
  await server.stop();
  sql(server.data, 'PRAGMA user_version = 99');
  const before = fingerprint(server.data);
  for (const command of [['serve', '--port', '0'], ['host-link'], ['restore', backup]]) {
    expect(earshot(...command, '--data', server.data), command[0]).toMatchObject(
      failure(/format 99, from a newer Earshot/),
    );
    expect(fingerprint(server.data), command[0]).toEqual(before);
  }
});

const archived = formats.filter((format) => existsSync(inSample(format, 'table.earshot')));

test.each(archived)('an archive from format %s imports whole', async (format) => {
  const world = await imported(await elsewhere(), readFileSync(inSample(format, 'table.earshot')));
  await expectCampaign(world);
  const { checkpoints } = await world.host.read(`${world.ofDm}/keeping`);
  expect(checkpoints).toMatchObject([{ name: 'At the door' }]);
  await world.host.call(`${world.ofDm}/checkpoints/${checkpoints[0].id}/return`);
  expect((await world.host.sit(world.dmSeat)).token('Lurker')).toBeDefined();
});

import {
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';

import { Browser, opens } from './support/browser.js';
import { addMap, asDm, campaign, guest, seatLink, sights } from './support/campaign.js';
import {
  backUp,
  backupsOf,
  fingerprint,
  labelsOf,
  passDays,
  restore,
  sql,
} from './support/data.js';
import { failure } from './support/refusals.js';
import { earshot, secretIn, Server } from './support/server.js';

async function goBack(server, backup) {
  await server.stop();
  restore(server, backup);
  await server.start();
}

function overwrite(folder, start, end) {
  const file = join(folder, 'earshot.db');
  writeFileSync(file, readFileSync(file).fill('x', start, end));
}

test('a restore brings back the tables with their pictures, and saves the present first', async () => {
  const world = await campaign();
  const { server } = world;
  const past = await sights(world);
  const backup = backUp(server);
  await addMap(world, 'Later');
  await asDm(world, { type: 'remove-creature', creature: world.hero });
  const present = await sights(world);
  const print = fingerprint(backup);

  await goBack(server, basename(backup));
  expect(await sights(world)).toEqual(past);
  expect(labelsOf(server)).toEqual(['manual', 'before-restore']);
  await asDm(world, { type: 'chat', text: 'Play goes on.' });
  expect(fingerprint(backup)).toEqual(print);

  await goBack(server, backupsOf(server)[1]);
  expect(await sights(world)).toEqual(present);
});

test('a backup alone makes a whole server in an empty folder', async () => {
  const world = await campaign();
  const server = new Server();
  restore(server, backUp(world.server));
  await server.start();
  const moved = { ...world, host: world.host.at(server), player: world.player.at(server) };
  expect(await sights(moved)).toEqual(await sights(world));
  expect(await opens(server, world.invitation)).toBe(true);
  expect(backupsOf(server)).toEqual([]);
});

test('what a killed server had not yet merged is saved, and does not leak into the past', async () => {
  const world = await campaign();
  const { server } = world;
  const [past, backup] = [await sights(world), backUp(server)];
  await addMap(world, 'Later');
  const present = await sights(world);
  await server.stop('SIGKILL');
  restore(server, backup);
  await server.start();
  expect(await sights(world)).toEqual(past);
  await goBack(server, backupsOf(server)[1]);
  expect(await sights(world)).toEqual(present);
});

test('revoked seats and ended links stay so, however often one restores', async () => {
  const world = await campaign();
  const { server, host, dmSeat, ofDm, player, playerSeat } = world;
  const first = backUp(server);
  const late = await guest(world, 'Late');
  const ended = [server.hostSecret, world.invitation, late.link];
  ended.push(await seatLink(world, playerSeat), await seatLink(world, dmSeat));
  const second = backUp(server);

  for (const { seat } of [playerSeat, late.seat, {}]) {
    await host.call(`${ofDm}/revocations`, { seat });
  }
  const current = [
    await seatLink(world, dmSeat),
    (await host.call(`${ofDm}/links`)).secret,
    secretIn(earshot('host-link', '--data', server.data).stdout),
  ];

  for (const backup of [second, first, second, second]) {
    await goBack(server, backup);
    for (const secret of ended) expect(await opens(server, secret)).toBe(false);
    for (const secret of current) expect(await opens(server, secret)).toBe(true);
    expect(await player.socket(playerSeat).closed).toBe(4403);
    expect(await late.browser.socket(late.seat).closed).toBe(4403);
    const dm = await host.sit(dmSeat);
    expect(Object.keys(dm.view.seats)).toEqual([`${dmSeat.seat}`]);
    expect(dm.token('Hero').holder).toBeUndefined();
  }
});

test('a browser that has been let in since keeps its seat', async () => {
  const world = await campaign();
  const backup = backUp(world.server);
  const phone = new Browser(world.server);
  await phone.open(await seatLink(world, world.playerSeat));
  await goBack(world.server, backup);
  expect((await phone.sit(world.playerSeat)).token('Hero')).toHaveProperty('sheet');
});

test('a seat that was revoked at a table since purged is not given out again', async () => {
  const world = await campaign();
  const { server, host, ofDm } = world;
  const backup = backUp(server);
  await host.call(`${ofDm}/revocations`, { seat: (await guest(world, 'Revoked')).seat.seat });
  await host.call(`${ofDm}/deletion`);
  await passDays(server, 31);
  await goBack(server, backup);

  const honest = await guest(world, 'Honest');
  await goBack(server, backUp(server));
  expect(await opens(server, honest.link)).toBe(true);
});

test('a backup that is not there is refused before a data folder is made', () => {
  const data = join(new Server().data, 'mistyped');
  expect(earshot('restore', 'typo', '--data', data)).toMatchObject(failure(/is not a backup/));
  expect(existsSync(data)).toBe(false);
});

test('a seat that was made after the backup does not pass to whoever joins next', async () => {
  const world = await campaign();
  const { server } = world;
  const backup = backUp(server);
  const lost = await guest(world, 'Lost');
  await goBack(server, backup);
  await goBack(server, backup);

  const next = await guest(world, 'Next');
  expect(next.seat).not.toEqual(lost.seat);
  expect((await lost.browser.home()).tables).toEqual([]);
  expect(await opens(server, lost.link)).toBe(false);

  await goBack(server, backupsOf(server)[1]);
  expect((await lost.browser.home()).tables).toMatchObject([{ seat_name: 'Lost' }]);
  expect((await next.browser.home()).tables).toEqual([]);
});

test('a restore to before a table was founded does not forget its seats and links', async () => {
  const world = await campaign();
  const { server } = world;
  const tooOld = backUp(server);
  sql(tooOld, `DELETE FROM records WHERE table_id = '${world.dmSeat.table}'`);
  for (const list of ['links', 'grants'])
    sql(tooOld, `DELETE FROM ${list} WHERE table_id = '${world.dmSeat.table}'`);
  sql(tooOld, `DELETE FROM tables WHERE id = '${world.dmSeat.table}'`);
  const backup = backUp(server);
  const link = await seatLink(world, world.playerSeat);
  const lost = await guest(world, 'Lost');
  await goBack(server, tooOld);
  await goBack(server, backup);

  expect(await opens(server, link)).toBe(true);
  expect((await guest(world, 'Next')).seat).not.toEqual(lost.seat);
});

test("one who joined a copy of the server does not get another's seat of that number", async () => {
  const world = await campaign();
  const server = new Server();
  restore(server, backUp(world.server));
  await server.start();
  const lost = await guest(world, 'Lost');
  const next = await guest({ ...world, server, host: world.host.at(server) }, 'Next');
  expect(next.seat).toEqual(lost.seat);

  await goBack(server, backUp(world.server));
  expect((await next.browser.home()).tables).toEqual([]);
  expect(await opens(server, next.link)).toBe(false);
  expect((await lost.browser.at(server).home()).tables).toMatchObject([{ seat_name: 'Lost' }]);
});

test("another server's backup gains none of this server's links or browsers", async () => {
  const [mine, theirs] = [await campaign(), await campaign()];
  await goBack(mine.server, backUp(theirs.server));
  expect(await opens(mine.server, mine.server.hostSecret)).toBe(false);
  expect((await mine.host.home()).host).toBe(false);
  expect((await theirs.host.at(mine.server).home()).host).toBe(true);
});

test.each([
  ['its header', 0, 100],
  ['its later pages', 8192, undefined],
])('a present with damage in %s is set aside, not lost', async (_, start, end) => {
  const world = await campaign();
  const { server } = world;
  const [past, backup] = [await sights(world), backUp(server)];
  await server.stop();
  overwrite(server.data, start, end);
  const damaged = fingerprint(server.data)['earshot.db'];

  expect(restore(server, backup)).toContain('earshot.db.damaged-');
  const aside = readdirSync(server.data).find((name) => /^earshot.db.damaged-\w+$/.test(name));
  expect(fingerprint(server.data)[aside]).toBe(damaged);
  await server.start();
  expect(await sights(world)).toEqual(past);
});

const spoilt = {
  'is overwritten': [(backup) => overwrite(backup, 8192), /damaged|malformed/],
  'is cut short': [(backup) => truncateSync(join(backup, 'earshot.db'), 20_000), /malformed/],
  'is empty': [(backup) => truncateSync(join(backup, 'earshot.db')), /cannot be restored/],
  'has no database': [(backup) => rmSync(join(backup, 'earshot.db')), /no backup|not a backup/],
  'is from a newer version': [(backup) => sql(backup, 'PRAGMA user_version = 99'), /newer Earshot/],
};

test.each(Object.keys(spoilt))('a backup that %s is refused, and nothing changes', async (how) => {
  const { server } = await campaign();
  const [spoil, cause] = spoilt[how];
  const backup = backUp(server);
  await server.stop();
  spoil(backup);
  const before = fingerprint(server.data);
  expect(server.command('restore', backup)).toMatchObject(failure(cause));
  expect(fingerprint(server.data)).toEqual(before);
});

test('a restore is refused while a server runs, which plays on', async () => {
  const world = await campaign();
  const backup = backUp(world.server);
  expect(world.server.command('restore', backup)).toMatchObject(failure(/server is running/));
  await asDm(world, { type: 'chat', text: 'Unharmed.' });
  expect(labelsOf(world.server)).toEqual(['manual']);
});

import { cpSync, existsSync, rmSync, statSync, truncateSync, utimesSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';

import { addMap, asDm, campaign, sights } from './support/campaign.js';
import {
  backUp,
  backupsOf,
  breakTable,
  fingerprint,
  labelsOf,
  picturesIn,
  restore,
  sql,
} from './support/data.js';
import { failure } from './support/refusals.js';
import { earshot, scratch, Server } from './support/server.js';
import { killedAt } from './support/strace.js';

const automatically = ['--backup-hours', '6'];
const namesOf = (server) => backupsOf(server).map((path) => basename(path));

/** Leaves copies of a backup of the present under these names, and no other. */
function backdate(server, ...names) {
  const backup = backUp(server);
  for (const name of names) cpSync(backup, join(backup, '..', name), { recursive: true });
  rmSync(backup, { recursive: true });
}

/** The sweep follows the backup, if one is due. */
async function doChores(server, ...flags) {
  await server.restart(...flags);
  await server.logged(/Swept/);
}

test('a backup that is made in the middle of play holds all that was acknowledged', async () => {
  const { server, host, dmSeat } = await campaign();
  const dm = await host.sit(dmSeat);
  const lines = Array.from({ length: 60 }, (_, i) => `Line ${i}`);
  const answers = lines.map((line) => dm.say(line));
  await answers[4];
  const backup = backUp(server);
  await Promise.all(answers);

  expect(basename(backup)).toMatch(/^\d{8}T\d{6}Z-manual$/);
  expect(sql(backup, 'PRAGMA integrity_check')).toBe('ok');
  await server.stop();
  restore(server, backup);
  await server.start();
  const kept = (await host.sit(dmSeat)).talk.filter((line) => lines.includes(line));
  expect(kept).toEqual(lines.slice(0, Math.max(kept.length, 5)));
});

test("a backup's pictures take no more room", async () => {
  const { server } = await campaign();
  const inodes = (folder) =>
    picturesIn(folder).map((name) => statSync(join(folder, 'pictures', name)).ino);
  expect(inodes(server.data)).toHaveLength(2);
  expect(inodes(backUp(server))).toEqual(inodes(server.data));
});

test('a list of no backups says where it looked', () => {
  const { data } = new Server();
  expect(earshot('backup', '--list', '--data', data)).toMatchObject({
    stdout: '',
    stderr: expect.stringContaining(`no backups in ${join(data, 'backups')}`),
  });
});

test('backups go where they are told, and are listed oldest first', async () => {
  const { server } = await campaign();
  const apart = ['--backups', join(scratch(), 'new folder')];
  const made = [1, 2, 3].map(() => backUp(server, ...apart));
  expect(new Set(made).size).toBe(3);
  const { stdout } = earshot('backup', '--list', '--data', server.data, ...apart);
  expect(stdout).toBe(`${made.join('\n')}\n`);

  await server.restart(...automatically, ...apart);
  expect((await server.logged(/Backed up to (.*)/))[1]).toContain(apart[1]);
  expect(backupsOf(server)).toEqual([]);
});

test('a folder without data is not backed up, nor given any', () => {
  const data = scratch();
  expect(earshot('backup', '--data', data)).toMatchObject(failure(/--data/));
  expect(fingerprint(data)).toEqual({});
});

test('an automatic backup is made once the last is old, unless they are turned off', async () => {
  const world = await campaign();
  const { server } = world;
  backdate(server, '20200101T000000Z-automatic');
  await asDm(world, { type: 'chat', text: 'News' });
  await doChores(server, '--backup-hours', '0');
  expect(labelsOf(server)).toEqual(['automatic']);

  await doChores(server, ...automatically);
  expect(labelsOf(server)).toEqual(['automatic', 'automatic']);
  expect(server.log).toContain(`Backed up to "${backupsOf(server)[1]}"`);

  await asDm(world, { type: 'chat', text: 'More news' });
  await doChores(server, ...automatically);
  expect(labelsOf(server)).toHaveLength(2);
});

test('no automatic backup is made of data that has not changed since the last', async () => {
  const { server } = await campaign();
  backdate(server, '20200101T000000Z-automatic');
  await server.stop();
  const earlier = new Date('2019-12-31');
  utimesSync(join(server.data, 'earshot.db'), earlier, earlier);
  await doChores(server, ...automatically);
  expect(labelsOf(server)).toHaveLength(1);
});

test('the newest four stay, with the first of each of seven days and six months', async () => {
  const { server } = await campaign();
  const at = (...times) => times.map((time) => `2020${time}0000Z-automatic`);
  const months = at('0405T12', '0505T12', '0605T12', '0705T12', '0801T12');
  const days = at('0810T06', '0811T06', '0812T06', '0813T06', '0814T06', '0815T06');
  const newest = at('0815T12', '0815T15', '0815T18');
  const others = ['manual', 'before-upgrade', 'before-restore'].map(
    (label, i) => `2019010${i + 1}T000000Z-${label}`,
  );
  const surplus = at('0305T12', '0620T12', '0809T06', '0812T18', '0815T09');
  backdate(server, ...others, ...months, ...days, ...newest, ...surplus);

  await doChores(server, ...automatically);
  const today = expect.stringMatching(/^(?!2020).*-automatic$/);
  expect(namesOf(server)).toEqual([...others, ...months, ...days, ...newest, today]);
});

const sound = [1, 2, 3, 4, 5, 6].map((hour) => `20200101T0${hour}0000Z-automatic`);
const flaws = {
  'a table that does not load': ({ server, dmSeat }) => breakTable(server, dmSeat),
  'a table that has lost its scene': ({ server }) =>
    sql(server.data, "DELETE FROM records WHERE kind = 'scene'"),
  'a missing picture': ({ server, icon }) => rmSync(join(server.data, 'pictures', icon)),
};

test.each(Object.keys(flaws))('a backup with %s pushes out no sound one', async (flaw) => {
  const world = await campaign();
  const kept = sound.slice(1);
  backdate(world.server, ...kept);
  await flaws[flaw](world);
  await doChores(world.server, ...automatically);
  expect(namesOf(world.server)).toEqual([...kept, expect.stringMatching(/-flawed$/)]);
});

test('a picture that no backup ever had does not make them all flawed', async () => {
  const { server, icon } = await campaign();
  rmSync(join(server.data, 'pictures', icon));
  await doChores(server, ...automatically);
  expect(labelsOf(server)).toEqual(['automatic']);
});

test('a picture that has been cut short never takes the place of a whole one', async () => {
  const { server, icon } = await campaign();
  const iconIn = (folder) => join(folder, 'pictures', icon);
  const { size } = statSync(iconIn(server.data));
  backdate(server, ...sound.slice(-2));
  truncateSync(iconIn(server.data), size - 1);
  const [older, whole] = [backupsOf(server)[0], backUp(server)];
  expect(statSync(iconIn(whole)).size).toBe(size);

  await server.stop();
  restore(server, whole);
  truncateSync(iconIn(older), size - 1);
  restore(server, older);
  expect(statSync(iconIn(server.data)).size).toBe(size);
});

const moments = {
  'copies the database': (folder) =>
    killedAt('pwrite64', { path: join(folder, 'earshot.db'), time: 3 }),
  'links the pictures': () => killedAt('/^link', { time: 2 }),
  'names the backup': (folder) => killedAt('/^rename', { path: folder }),
};

test.each(Object.keys(moments))(
  'a server that is killed as it %s leaves the last good backups untouched',
  async (moment) => {
    const world = await campaign();
    const { server } = world;
    const before = await sights(world);
    backdate(server, ...sound);
    const prints = backupsOf(server).map(fingerprint);
    await addMap(world, 'Later');
    await server.stop();

    const unfinished = join(server.data, 'backups', 'unfinished');
    server.launcher = moments[moment](unfinished);
    server.launch(...automatically);
    expect(await server.ended()).toBe('SIGKILL');
    expect(existsSync(join(unfinished, 'earshot.db'))).toBe(true);
    expect(namesOf(server)).toEqual(sound);
    expect(backupsOf(server).map(fingerprint)).toEqual(prints);
    expect(earshot('backup', '--list', '--data', server.data).stdout).not.toContain('unfinished');

    server.launcher = [];
    await server.start(...automatically);
    await server.logged(/Backed up to/);
    expect(existsSync(unfinished)).toBe(false);
    await server.stop();
    restore(server, sound.at(-1));
    await server.start();
    expect(await sights(world)).toEqual(before);
  },
);

test('a backup that finds no room says so, and leaves nothing behind', async () => {
  const { server } = await campaign();
  backdate(server, ...sound);
  const before = fingerprint(join(server.data, 'backups'));
  server.launcher = ['env', '--ignore-signal=XFSZ', 'prlimit', '--fsize=40000'];
  expect(server.command('backup')).toMatchObject(failure(/disk/));
  expect(fingerprint(join(server.data, 'backups'))).toEqual(before);
});

import { readdirSync, symlinkSync, truncateSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';

import { exported, imported, laidOut, unzipped, zipFolder, zipped } from './support/archives.js';
import { pathOf } from './support/browser.js';
import { campaign, checkpoint, fillLog, sight } from './support/campaign.js';
import { picturesIn } from './support/data.js';
import { png } from './support/png.js';
import { refusal } from './support/refusals.js';
import { isLong, patiently } from './support/server.js';
import { talkIn } from './support/tab.js';

async function packed(...flags) {
  const world = await campaign(...flags);
  await checkpoint(world, 'First');
  const archive = await exported(world);
  const files = unzipped(archive);
  const named = (pattern) => Object.keys(files).find((name) => pattern.test(name));
  const [map, saved] = [/^pictures\/\w+$/, /^checkpoints/].map(named);
  return { ...world, archive, files, map, saved };
}

/** A file of records, with that text replaced in each one's kind, key and value. */
function edited(file, text, replacement) {
  const edit = (_, part) => (typeof part === 'string' ? part.replaceAll(text, replacement) : part);
  return `${file}`.replaceAll(/.+/g, (line) => JSON.stringify(JSON.parse(line), edit));
}

/** No table and no file may be left of it. */
async function expectRefused({ server, host }, archive, reason, status = 400) {
  const held = async () => [await host.home(), readdirSync(server.folder, { recursive: true })];
  const before = await held();
  expect(await host.post('/api/archives', archive), `${reason}`).toMatchObject(
    refusal(status, reason),
  );
  await expect.poll(held, patiently).toEqual(before);
}

/** No zip program writes a bad path, so it is put in place of a good one of its length. */
function withPath(files, path) {
  const standIn = 'z'.repeat(path.length);
  const bytes = zipped({ ...files, [standIn]: 'Mine now' }).toString('latin1');
  return Buffer.from(bytes.replaceAll(standIn, path), 'latin1');
}

function withZeros(files, name, bytes) {
  const folder = laidOut(files);
  truncateSync(join(folder, name), bytes);
  return zipFolder(folder, '-1');
}

test('what is no archive, or only part of one, is refused', async () => {
  const world = await packed();
  const { archive, files } = world;
  for (const file of [
    Buffer.alloc(0),
    Buffer.from('Dear diary'),
    png(8),
    zipped({ 'a.txt': 'a' }),
  ]) {
    await expectRefused(world, file, /archive/);
  }
  for (const length of [10, archive.length / 2, archive.length - 30]) {
    await expectRefused(world, archive.subarray(0, length), /archive/);
  }
  await expectRefused(world, zipped({ ...files, 'records.jsonl': undefined }), /incomplete/);
  await expectRefused(world, zipped(files, '-P', 'password'), /./);

  const plain = zipped(files, '-0').toString('latin1');
  await expectRefused(
    world,
    Buffer.from(plain.replaceAll('Lurker', 'Larker'), 'latin1'),
    /CRC|damaged/,
  );
});

test('an archive from a newer version is refused', async () => {
  const world = await packed();
  await expectRefused(
    world,
    zipped({ ...world.files, 'earshot.json': '{"format":99,"new":1}' }),
    /newer/,
  );
});

test('a path that leads out of the archive is refused', async () => {
  const world = await packed();
  const absolute = join(world.server.folder, 'escaped');
  for (const path of ['../escaped', 'pictures/../../escaped', '..\\escaped', absolute]) {
    await expectRefused(world, withPath(world.files, path), /path/);
  }
});

test("a link in place of a picture does not fetch the server's own files", async () => {
  const world = await packed();
  const folder = laidOut({ ...world.files, [world.map]: undefined });
  symlinkSync(join(world.server.data, world.map), join(folder, world.map));
  const { body } = await world.host.post('/api/archives', zipFolder(folder, '-y'));
  expect(body.warnings.join()).toMatch(/Pictures missing/);
  expect(
    (await world.host.get(`${pathOf(body.address)}/pictures/${world.scene}/0/0/0`)).status,
  ).toBe(404);
});

test("records that name another table's pictures are not given them", async () => {
  const world = await packed();
  const bare = Object.entries(world.files).filter(([name]) => !name.startsWith('pictures/'));
  const copy = await imported(world, zipped(Object.fromEntries(bare)));
  expect(copy.warnings.join()).toMatch(/Pictures missing/);
  const { icon } = (await copy.host.sit(copy.dmSeat)).token('Hero');
  for (const path of [`pictures/${world.scene}/0/0/0`, `images/${icon}`, `images/${world.icon}`]) {
    expect((await copy.host.get(`${copy.ofDm}/${path}`)).status, path).toBe(404);
  }
  expect(Object.keys(unzipped(await exported(copy))).join()).not.toContain('pictures/');
});

test('a picture that is none is left out', async () => {
  const world = await packed();
  const page = '<script></script>';
  const files = { ...world.files, [world.map]: page, [`pictures/${world.icon}`]: page };
  expect((await imported(world, zipped(files))).warnings).toEqual([
    expect.stringMatching(/damaged: 2/),
  ]);
  expect(picturesIn(world.server.data)).toHaveLength(2);
});

/** Each spoils a file of records, and gives the reason that is due. */
function spoilings({ server, map, icon }) {
  const outside = ['../earshot.db', join(server.data, 'earshot.db')];
  const edits = [
    ['"columns":10', '"columns":2000000000', /out of range/],
    ['"columns":10', '"columns":-1', /out of range/],
    ['"x":10000', '"x":2147483647', /out of range/],
    ['"x":10000', '"x":1e99', /cannot be read/],
    ['"x":7,', '"x":-2000000000,', /out of range/],
    ['"role":"player"', '"role":"dm"', /out of range/],
    ['"scene":1,"stance"', '"scene":77,"stance"', /does not exist/],
    [/^creature$/g, 'dragon', /no such kind/],
    ...[basename(map), icon].flatMap((name) =>
      outside.map((path) => [name, path, /not a picture/]),
    ),
  ];
  return [
    ...edits.map(([text, by, reason]) => [(file) => edited(file, text, by), reason]),
    [(file) => `${file}`.replace(/^.*"settings".*\n/m, ''), /incomplete/],
    [(file) => `${file}`.replace('\n', '\n{\n'), /Line 2/],
    [(file) => `${file}`.replace('\n', `\n${'['.repeat(100_000)}\n`), /Line 2/],
  ];
}

test('a table whose records are out of range, broken or name outside files is refused', async () => {
  const world = await packed();
  const unknownRules = [(file) => edited(file, 'wise-counsel', 'unheard-of'), /unheard-of/];
  for (const [spoil, reason] of [...spoilings(world), unknownRules]) {
    const files = { ...world.files, 'records.jsonl': spoil(world.files['records.jsonl']) };
    await expectRefused(world, zipped(files), reason);
  }
});

test('a checkpoint with such records is left out, with the reason', async () => {
  const world = await packed();
  for (const [spoil, reason] of spoilings(world)) {
    const files = { ...world.files, [world.saved]: spoil(world.files[world.saved]) };
    const { address, warnings } = await world.host.call('/api/archives', zipped(files));
    expect(warnings).toEqual([expect.stringMatching(reason)]);
    expect((await world.host.read(`${pathOf(address)}/keeping`)).checkpoints).toEqual([]);
  }
});

test('lines of the old log that cannot be read are left out, and carry in no other record', async () => {
  const world = await packed();
  await fillLog(world);
  const files = unzipped(await exported(world));
  const smuggled = JSON.stringify({ kind: 'seat', key: '9', value: '{"id":9,"role":"dm"}' });
  const log = `${edited(files['log.jsonl'], '"text":"It begins', '"text":')}${smuggled}\n`;
  const copy = await imported(world, zipped({ ...files, 'log.jsonl': log }));
  expect(copy.warnings).toEqual([expect.stringMatching(/log.*2|2.*log/)]);

  const [theirs, ours] = [
    await sight(copy.host, copy.dmSeat),
    await sight(world.host, world.dmSeat),
  ];
  expect(theirs.view.seats).toEqual(ours.view.seats);
  expect(talkIn(theirs.log)).toEqual(talkIn(ours.log).slice(1));
});

test('an archive lists at most 50 checkpoints', async () => {
  const world = await packed();
  const manifest = JSON.parse(world.files['earshot.json']);
  manifest.checkpoints = Array(51).fill(manifest.checkpoints[0]);
  await expectRefused(
    world,
    zipped({ ...world.files, 'earshot.json': JSON.stringify(manifest) }),
    /50 checkpoints/,
  );
});

test('an archive is at most twice what a table may store, packed or unpacked', async () => {
  const world = await packed('--table-megabytes', '1');
  const { host, files } = world;
  const announced = await host.answerTo(host.announce('/api/archives', 2_000_001));
  expect(announced).toMatchObject(refusal(413, /limit of 2 MB/));

  for (const name of ['records.jsonl', 'earshot.json', world.map]) {
    const bomb = withZeros(files, name, 5_000_000);
    expect(bomb.length).toBeLessThan(100_000);
    await expectRefused(world, bomb, /2 MB/);

    const [size, small] = [5_000_000, 100].map((it) => Buffer.from(Uint32Array.of(it).buffer));
    for (let at; (at = bomb.indexOf(size)) >= 0;) small.copy(bomb, at);
    await expectRefused(world, bomb, /./);
  }
});

test.runIf(isLong)(
  'an archive holds at most 1,000 MB of records, and 20,000 entries',
  async () => {
    const world = await packed();
    await expectRefused(world, withZeros(world.files, 'records.jsonl', 1_000_000_001), /1,?000 MB/);
    const many = Array.from({ length: 20_000 }, (_, i) => [`notes/${i}`, '']);
    await expectRefused(world, zipped({ ...world.files, ...Object.fromEntries(many) }), /20,?000/);
  },
  600_000,
);

test('an upload that is abandoned, or cut off by a crash, leaves no file', async () => {
  const { server, host } = await campaign();
  const held = () => readdirSync(server.data, { recursive: true }).sort();
  const [before, pictures] = [held(), picturesIn(server.data)];
  const begin = async () => {
    const upload = host.announce('/api/archives', 50_000_000);
    await new Promise((written) => upload.write(Buffer.alloc(20_000_000), written));
    return upload;
  };
  (await begin()).destroy();
  await expect.poll(held, patiently).toEqual(before);

  await begin();
  await server.stop('SIGKILL');
  await server.start();
  expect([held(), picturesIn(server.data)]).toEqual([before, pictures]);
});

test('an archive of too many files is refused', async () => {
  const world = await packed();
  const litter = Array.from({ length: 20_000 }, (_, i) => [`litter/${i}`, '']);
  const archive = zipped({ ...world.files, ...Object.fromEntries(litter) }, '-0');
  await expectRefused(world, archive, /over 20,?000 files/);
});

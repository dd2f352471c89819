import { expect, test } from 'vitest';

import { elsewhere, exported, imported, unzipped, zipped } from './support/archives.js';
import { Browser, opens, pathOf } from './support/browser.js';
import {
  addMap,
  asDm,
  campaign,
  checkpoint,
  fillLog,
  seatLink,
  sights,
} from './support/campaign.js';
import { picturesIn } from './support/data.js';
import { refusal } from './support/refusals.js';

/** An import gives images new names. Their bytes are still compared. */
const nameless = (seen) => JSON.parse(JSON.stringify(seen).replaceAll(/\w{16}\.webp/g, 'image'));
const timeless = (seen) => JSON.parse(JSON.stringify(seen).replaceAll(/"time":\d+/g, '"time":0'));

const checkpointsOf = async ({ host, ofDm }) => (await host.read(`${ofDm}/keeping`)).checkpoints;

test('a table arrives whole on another server: views, old log, pictures, undo and checkpoints', async () => {
  const original = await campaign();
  const cellar = await addMap(original, 'Cellar');
  await checkpoint(original, 'With the cellar');
  await asDm(original, { type: 'remove-scene', scene: cellar });
  await original.host.call(`${original.ofDm}/sweeping`); // Only the checkpoint needs its picture now.
  await asDm(original, { type: 'remove-creature', creature: original.hero });
  await fillLog(original);

  const copy = await imported(await elsewhere(), await exported(original));
  expect(copy.warnings).toEqual([]);
  expect(nameless(await sights(copy))).toEqual(nameless(await sights(original)));
  const [theirs, ours] = await Promise.all([copy, original].map(checkpointsOf));
  expect(theirs).toEqual([{ ...ours[0], id: expect.any(String) }]);

  const bothDo = async (deed) => {
    const seen = [];
    for (const world of [copy, original]) {
      await deed(world);
      seen.push(timeless(nameless(await sights(world))));
    }
    expect(seen[0]).toEqual(seen[1]);
    return seen[0];
  };
  const undone = await bothDo((world) => asDm(world, { type: 'undo', scene: original.scene }));
  expect(undone.player.images).toHaveLength(1);
  const returned = await bothDo(async (world) => {
    const [{ id }] = await checkpointsOf(world);
    await world.host.call(`${world.ofDm}/checkpoints/${id}/return`);
  });
  expect(returned.dm.tiles).toHaveLength(2);
});

test('an archive is a zip to download, with nothing of any link, cookie or other table', async () => {
  const world = await campaign();
  await checkpoint(world, 'First');
  const other = await world.host.call('/api/tables', { name: 'Other group' });
  await addMap({ ...world, ofDm: pathOf(other) }, 'Elsewhere');

  expect((await world.host.get(`${world.ofDm}/archive`)).headers).toMatchObject({
    'content-disposition': expect.stringMatching(/^attachment;.*The(%20| )Crypt\.earshot/),
    'transfer-encoding': 'chunked',
  });
  const files = unzipped(await exported(world));
  const kinds = Object.keys(files).map((name) => name.replace(/\/\w+/, '/*'));
  expect(kinds.sort()).toEqual([
    'checkpoints/*.jsonl',
    'earshot.json',
    'log.jsonl',
    'pictures/*',
    'pictures/*.webp',
    'records.jsonl',
  ]);
  const all = Object.values(files).join();
  expect(all).toContain('Lurker');
  for (const secret of ['Other group', world.invitation, ...world.player.cookies.values()]) {
    expect(all).not.toContain(secret);
  }
});

test("a table's name cannot break out of the download's header", async () => {
  const world = await campaign();
  await asDm(world, { type: 'edit-table', name: '../Zoë\'s "crypt"; x=\\' });
  const { headers } = await world.host.get(`${world.ofDm}/archive`);
  expect(headers['content-disposition']).toMatch(
    /^attachment(; filename="[^"\\/]+\.earshot")?(; filename\*=UTF-8''[\w%.~-]+\.earshot)?$/,
  );
});

test('an import is a new table, to which no old link or cookie leads', async () => {
  const original = await campaign();
  const { server, player, playerSeat } = original;
  const link = await seatLink(original, playerSeat);
  const archive = await exported(original);
  const before = await sights(original);

  const copy = await imported(original, archive);
  expect(copy.dmSeat.table).not.toBe(original.dmSeat.table);
  expect(await player.socket(copy.playerSeat).closed).toBe(4403);
  expect((await new Browser(server).open(link)).seat).toEqual(playerSeat);
  expect((await new Browser(server).join(original.invitation, 'New')).table).toBe(playerSeat.table);
  await asDm(copy, { type: 'remove-creature', creature: original.hero });
  expect((await sights(original)).player.view.tokens).toEqual(before.player.view.tokens);
  expect(picturesIn(server.data)).toHaveLength(4);

  const away = await imported(await elsewhere(), archive);
  for (const old of [link, original.invitation]) expect(await opens(away.server, old)).toBe(false);
});

const isText = (name) => /\.jsonl?$/.test(name);
const mapFiles = (files, change) => Object.fromEntries(Object.entries(files).map(change));
const withText = (files, change) =>
  mapFiles(files, ([name, bytes]) => [name, isText(name) ? change(`${bytes}`) : bytes]);

const savings = {
  'zipped again': (files) => zipped(files),
  'zipped without compression': (files) => zipped(files, '-0'),
  'zipped as Zip64': (files) => zipped(files, '-fz'),
  'zipped inside a folder, on a Mac': (files) =>
    zipped({
      ...mapFiles(files, ([name, bytes]) => [`Café crypt/${name}`, bytes]),
      ...mapFiles(files, ([name]) => [
        `__MACOSX/Café crypt/${name.replace(/[^/]+$/, '._$&')}`,
        '\0',
      ]),
      'Café crypt/.DS_Store': '\0',
      'Café crypt/pictures/Thumbs.db': '\0',
    }),
  'with byte order marks': (files) => zipped(withText(files, (text) => `\ufeff${text}`)),
  'with CRLF': (files) => zipped(withText(files, (text) => text.replaceAll('\n', '\r\n'))),
  'without last line ends': (files) => zipped(withText(files, (text) => text.trimEnd())),
  'with blank last lines': (files) => zipped(withText(files, (text) => `${text}\n\n`)),
  'with names in capitals': (files) =>
    zipped(mapFiles(files, ([name, bytes]) => [name.toUpperCase(), bytes])),
};

test.each(Object.keys(savings))('an archive %s gives the same table', async (how) => {
  const original = await campaign();
  await checkpoint(original, 'Café');
  const copy = await imported(original, savings[how](unzipped(await exported(original))));
  expect(copy.warnings).toEqual([]);
  expect(nameless(await sights(copy))).toEqual(nameless(await sights(original)));
  expect(await checkpointsOf(copy)).toMatchObject([{ name: 'Café' }]);
});

test('neither the name nor the type that a file is sent under matters', async () => {
  const world = await campaign();
  const type = { 'content-type': 'text/plain', 'transfer-encoding': 'chunked' };
  const answer = await world.host.post('/api/archives?name=a.txt', await exported(world), type);
  expect((await world.host.sit(answer.body.address)).view.table.name).toBe('The Crypt');
});

test('only the host imports, and anyone else is refused before the file is sent', async () => {
  const world = await campaign();
  const dm = new Browser(world.server);
  await dm.open(await seatLink(world, world.dmSeat));
  for (const browser of [dm, world.player, new Browser(world.server)]) {
    const answer = await browser.answerTo(browser.announce('/api/archives', 1000));
    expect(answer).toMatchObject(refusal(403, /Only the host/));
  }
});

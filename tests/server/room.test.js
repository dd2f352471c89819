// The limits of a table's storage, and of what is uploaded or exported at once.

import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

import { exported, unzipped } from './support/archives.js';
import { pathOf } from './support/browser.js';
import { addImage, addMap, asDm, campaign, checkpoint } from './support/campaign.js';
import { evening } from './support/evening.js';
import { png } from './support/png.js';
import { seeded } from './support/random.js';
import { refusal } from './support/refusals.js';
import { patiently } from './support/server.js';

const lurker = readFileSync(new URL('../creatures/samples/2024.txt', import.meta.url));
const another = async (host) => pathOf(await host.call('/api/tables', { name: 'Other' }));

/** One map of noise takes the table past its megabyte. */
async function full() {
  const world = await campaign('--table-megabytes', '1');
  const random = seeded(1);
  const noise = png(620, 620, () => random(2 ** 24));
  const { scene } = await world.host.call(`${world.ofDm}/maps?name=noise.png`, noise);
  const { bytes, most_bytes } = await world.host.read(`${world.ofDm}/keeping`);
  expect(most_bytes).toBe(1_000_000);
  expect(bytes).toBeGreaterThan(most_bytes);
  return { ...world, noisy: scene };
}

test("a table's size counts its records, its pictures and its checkpoints", async () => {
  const world = await campaign();
  const size = async () => (await world.host.read(`${world.ofDm}/keeping`)).bytes;
  const growth = async (deed) => {
    const before = await size();
    await deed();
    return (await size()) - before;
  };
  const text = 'word '.repeat(2000);
  expect(
    await growth(() => asDm(world, { type: 'save-handout', title: 'Long', text })),
  ).toBeGreaterThan(10_000);
  expect(await growth(() => checkpoint(world, 'Copy'))).toBeGreaterThan(1000);
  const picture = join(world.server.data, 'pictures', world.icon);
  expect(await growth(() => appendFileSync(picture, Buffer.alloc(5000)))).toBe(5000);
  expect(
    await growth(async () => addMap({ ...world, ofDm: await another(world.host) }, 'Theirs')),
  ).toBe(0);
});

test('a full table refuses every upload, before its body is sent', async () => {
  const { host, dmSeat, ofDm, player, ofPlayer, scene } = await full();
  const isFull = refusal(507, /1 MB/);
  for (const route of ['maps?name=a.png', `pictures/${scene}`, 'images', 'creatures']) {
    expect(await host.answerTo(host.announce(`${ofDm}/${route}`, 1000)), route).toMatchObject(
      isFull,
    );
  }
  expect(await host.post(`${ofDm}/borrowings`, { from: dmSeat, entries: [] })).toMatchObject(
    isFull,
  );
  expect((await player.post(`${ofPlayer}/images`, png(8))).status).toBe(507);
  expect((await player.post(`${ofPlayer}/creatures`, lurker)).status).toBe(507);
  await host.call(`${await another(host)}/images`, png(8));
});

test('a full table still plays, lets players in, exports and is deleted', async () => {
  const world = await full();
  const { host, ofDm, player, playerSeat } = world;
  const tab = await player.sit(playerSeat);
  const { handle: creature, place } = tab.token('Hero');
  await tab.do({ type: 'walk', creature, from: place.at, to: { x: 0, y: 0 } });
  await player.join(world.invitation, 'Second');
  const archive = await exported(world);
  expect(Object.keys(unzipped(archive))).toHaveLength(6);
  await host.call(`${ofDm}/deletion`);
  await host.call('/api/archives', archive);
});

test('removing a map and sweeping makes room at once', async () => {
  const world = await full();
  await asDm(world, { type: 'remove-scene', scene: world.noisy });
  expect((await world.host.call(`${world.ofDm}/sweeping`)).bytes).toBeLessThan(100_000);
  await addImage(world, 0x102030);
});

/** Of these uploads, whose bodies never come, one is turned away. */
async function expectOneTooMany(host, tables) {
  const uploads = tables.map((ofDm) => host.announce(`${ofDm}/maps?name=a.png`, 1000));
  const answers = uploads.map((upload) => host.answerTo(upload));
  expect(await Promise.any(answers)).toMatchObject(refusal(503, /busy/));
  return async () => {
    const rest = uploads.map((upload) => upload.end(Buffer.alloc(1000)));
    const statuses = (await Promise.all(answers)).map(({ status }) => status);
    expect(statuses.filter((status) => status === 400)).toHaveLength(rest.length - 1);
  };
}

test("a table's third upload at once is turned away, and not another table's first", async () => {
  const { host, ofDm } = await evening('--patience', '600');
  const finish = await expectOneTooMany(host, [ofDm, ofDm, ofDm]);
  await host.call(`${await another(host)}/images`, png(8));
  await finish();
});

test("the server's fifth upload at once is turned away", async () => {
  const { host, ofDm } = await evening('--patience', '600');
  const [second, third] = [await another(host), await another(host)];
  const finish = await expectOneTooMany(host, [ofDm, ofDm, second, second, third]);
  await finish();
});

test('abandoned uploads make room', async () => {
  const { host, ofDm } = await evening('--patience', '600');
  const uploads = [1, 2, 3].map(() => host.announce(`${ofDm}/maps?name=a.png`, 1000));
  await Promise.any(uploads.map((upload) => host.answerTo(upload)));
  for (const upload of uploads) upload.destroy();
  const status = async () => (await host.post(`${ofDm}/images`, png(8))).status;
  await expect.poll(status, patiently).toBe(200);
});

/** Two downloads that are not read, of an archive that no socket's buffers can hold. */
async function stalledExports(...flags) {
  const world = await campaign();
  await world.server.restart(...flags);
  appendFileSync(join(world.server.data, 'pictures', world.icon), randomBytes(30_000_000));
  const begin = () =>
    world.host
      .begin('GET', `${world.ofDm}/archive`)
      .on('error', () => {})
      .end();
  const stalled = [begin(), begin()];
  await Promise.all(stalled.map((sent) => once(sent, 'response')));
  return { ...world, stalled };
}

async function statusOfExport({ host, ofDm }) {
  const sent = host.begin('GET', `${ofDm}/archive`).end();
  const [{ statusCode }] = await once(sent, 'response');
  sent.destroy();
  return statusCode;
}

test("a table's third export at once is turned away, while play goes on", async () => {
  const world = await stalledExports('--patience', '600');
  const { host, ofDm } = world;
  expect(await host.get(`${ofDm}/archive`)).toMatchObject(refusal(503, /export/));
  await asDm(world, { type: 'chat', text: 'Play goes on.' });
  await host.read(`${await another(host)}/archive`);

  for (const sent of world.stalled) sent.destroy();
  await expect.poll(() => statusOfExport(world), patiently).toBe(200);
});

test('a download that nobody reads is cut off, and gives up its place', async () => {
  const world = await stalledExports('--patience', '2');
  await expect.poll(() => statusOfExport(world), patiently).toBe(200);
  for (const sent of world.stalled) sent.destroy();
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';

import { Browser, pathOf } from './support/browser.js';
import { evening } from './support/evening.js';
import { east, giveHero, paintedHall, west } from './support/hall.js';
import { png } from './support/png.js';

const withoutDate = ({ status, headers, body }) => ({ status, body, ...headers, date: '' });

/** The player's hero stands in the west half of the hall. */
async function hall() {
  const world = await evening();
  const { scene } = await world.host.call(`${pathOf(world.dmSeat)}/maps?name=a`, paintedHall());
  const dm = await world.host.sit(world.dmSeat);
  await giveHero(dm, scene, world.playerSeat, west);
  return { ...world, scene, dm };
}

test("a creature's picture is answered like none at all until the creature is seen", async () => {
  const { server, host, player, dm, scene, ofDm, ofPlayer } = await hall();
  const { name, width } = await host.call(`${ofDm}/images`, png(3000, 1500));
  expect(width).toBe(2048);
  const details = { name: 'Spy', icon: name };
  const { made } = await dm.do({ type: 'place-creature', scene, at: east, details });
  expect(withoutDate(await player.get(`${ofPlayer}/images/${name}`))).toEqual(
    withoutDate(await player.get(`${ofPlayer}/images/0123456789abcdef.webp`)),
  );

  await dm.do({ type: 'lift', creature: made, scene, to: { x: 1, y: 1 } });
  await server.stop('SIGKILL');
  await server.start();
  const seen = await player.get(`${ofPlayer}/images/${name}`);
  expect(seen.headers['content-type']).toBe('image/webp');
  expect(seen.body.slice(8, 12)).toBe('WEBP');
  expect(server.log).not.toMatch(/damaged/);
});

test('one picture has one name for each seat, and what is no picture is refused', async () => {
  const { host, player, ofDm, ofPlayer } = await hall();
  const first = await host.call(`${ofDm}/images`, png(64));
  expect(await host.call(`${ofDm}/images`, png(64))).toEqual(first);
  expect((await player.call(`${ofPlayer}/images`, png(64))).name).not.toBe(first.name);
  expect((await player.call(`${ofPlayer}/images`, png(900))).width).toBe(512);
  const svg = await player.post(`${ofPlayer}/images`, Buffer.from('<svg onload="alert(1)"/>'));
  expect(svg.body.reason).toMatch(/not a PNG, JPEG or WebP/);
  expect((await host.get(`${ofDm}/images/..%2Fearshot.db`)).status).toBe(404);
});

test('an exported scene imports as the same map, and only the DM can export it', async () => {
  const { host, player, playerSeat, dm, scene, ofDm, ofPlayer } = await hall();
  const file = Buffer.from((await host.get(`${ofDm}/exports/${scene}`)).body, 'latin1');
  const { walls } = dm.view;
  const again = await host.call(`${ofDm}/maps?name=b`, file);
  await dm.find({ type: 'follow', scene: again.scene });
  expect(dm.view.walls).toEqual(walls);
  expect(dm.view.scenes[again.scene]).toMatchObject({ has_picture: true });

  const own = (await player.sit(playerSeat)).scene;
  expect((await player.get(`${ofPlayer}/exports/${own}`)).status).toBe(404);
  expect((await player.post(`${ofPlayer}/pictures/${own}`, png())).status).toBe(403);
});

test('a scene takes a new picture', async () => {
  const { host, scene, ofDm } = await hall();
  await host.call(`${ofDm}/pictures/${scene}`, png(600, 300));
  expect((await host.get(`${ofDm}/pictures/${scene}`)).body.width).toBe(600);
  expect((await host.post(`${ofDm}/pictures/999`, png())).body.reason).toMatch(/no such scene/);
});

test("a seat's log pages back to its start and is searched, without anyone else's lines", async () => {
  const { host, dmSeat, player, playerSeat } = await evening();
  const dm = await host.sit(dmSeat);
  await dm.say('The Élan vital');
  await dm.say('/w DM the elan is a secret');
  for (let i = 0; i < 160; i++) await dm.say(`Line ${i}`);

  const { view } = await player.sit(playerSeat);
  const all = async (before, search = '') => {
    const query = new URLSearchParams({ before, search });
    const { body } = await player.get(`${pathOf(playerSeat)}/log?${query}`);
    const texts = Object.values(body.lines).map((line) => line.event.text);
    return body.before ? [...(await all(body.before, search)), ...texts] : texts;
  };
  const older = await all(Object.keys(view.log)[0]);
  expect(older).toHaveLength(62);
  expect(older.slice(1, 3)).toEqual(['The Élan vital', 'Line 0']);
  expect(await all(200, 'VIT elan')).toEqual(['The Élan vital']);
  expect(await all(200, 'secret')).toEqual([]);
  expect(await all(200, "' OR 1=1 --")).toHaveLength(0);
  expect((await player.get(`${pathOf(playerSeat)}/log?before=x`)).status).toBe(400);
  expect((await player.get(`${pathOf(playerSeat)}/log?before=9&search=%FF`)).status).toBe(400);
});

test("a DM's creature is borrowed by another of their tables, with its picture", async () => {
  const { server, host, dmSeat, player, playerSeat } = await evening();
  const { name: icon } = await host.call(`${pathOf(dmSeat)}/images`, png(64));
  const block = { ...(await host.get('/api/compendium/monsters/wolf')).body, name: 'Fang', icon };
  const { made } = await (await host.sit(dmSeat)).do({ type: 'save-block', block });

  const other = await host.call('/api/tables', { name: 'Other' });
  const { shelves } = (await host.get(`${pathOf(other)}/shelves`)).body;
  expect(shelves).toMatchObject([{ table_name: 'The Crypt', entries: { [made]: { icon } } }]);
  const wanted = { from: dmSeat, entries: [made] };
  expect((await host.get(`${pathOf(other)}/images/${icon}`)).status).toBe(404);
  await host.call(`${pathOf(other)}/borrowings`, wanted);
  expect((await host.get(`${pathOf(other)}/images/${icon}`)).status).toBe(200);

  // The DM of the other table alone is a player at the first.
  const guest = new Browser(server, player.cookies);
  await guest.open((await host.call(`${pathOf(other)}/links`, { seat: other.seat })).secret);
  expect((await guest.get(`${pathOf(other)}/shelves`)).body.shelves).toEqual([]);
  expect((await guest.post(`${pathOf(other)}/borrowings`, wanted)).status).toBe(404);
  const asPlayer = await guest.post(`${pathOf(other)}/borrowings`, { ...wanted, from: playerSeat });
  expect(asPlayer.body.reason).toMatch(/Only its DM/);
});

test('a player makes a link for a second device, and for nothing else', async () => {
  const { server, dmSeat, player, playerSeat } = await evening();
  const links = `${pathOf(playerSeat)}/links`;
  const { secret } = await player.call(links, { seat: playerSeat.seat });
  expect((await new Browser(server).open(secret)).seat).toEqual(playerSeat);
  expect((await player.post(links, { seat: dmSeat.seat })).status).toBe(403);
  expect((await player.post(links, {})).status).toBe(403);
});

test('a file goes packed to a browser that accepts that, and plain to any other', async () => {
  const { server, host } = await evening();
  writeFileSync(join(server.web, 'assets', 'main-1a2b.js.gz'), gzipSync('export {};'));
  for (const path of ['/assets/main-1a2b.js', '/api/compendium']) {
    const plain = await host.get(path);
    const sent = host.begin('GET', path, { 'accept-encoding': 'gzip, deflate' }).end();
    const packed = await new Promise((resolve) => sent.on('response', resolve));
    expect(plain.headers['content-encoding']).toBeUndefined();
    expect(packed.headers['content-encoding']).toBe('gzip');
    const bytes = gunzipSync(Buffer.concat(await packed.toArray()));
    expect(bytes.length).toBe(Number(plain.headers['content-length']));
  }
});

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

import { pathOf } from './support/browser.js';
import { evening } from './support/evening.js';
import { east, giveHero, paintedHall, west } from './support/hall.js';
import { png, sideways } from './support/png.js';

const storedPictures = (server) => readdirSync(join(server.data, 'pictures'));

test('an uploaded picture becomes a scene, and survives kill -9', async () => {
  const { server, host, dmSeat } = await evening();
  const name = encodeURIComponent('Café & crypt.png');
  const { scene } = await host.call(`${pathOf(dmSeat)}/maps?name=${name}`, png());
  await server.stop('SIGKILL');
  await server.start();

  const { view } = await host.sit(dmSeat);
  expect(view.scenes[scene]).toMatchObject({ name: 'Café & crypt', has_picture: true });
  const picture = `${pathOf(dmSeat)}/pictures/${scene}`;
  const info = { width: 700, height: 700, tile_side: 512, levels: 2, masked: false };
  expect((await host.get(picture)).body).toEqual(info);
  const { body, headers } = await host.get(`${picture}/0/1/1`);
  expect(body).toMatch(/^\xff\xd8\xff/);
  expect(headers['content-type']).toBe('image/jpeg');
  const [stored, ...others] = storedPictures(server);
  expect(others).toEqual([]);
  expect(JSON.stringify(headers)).not.toMatch(new RegExp(`crypt|${stored}`));
});

test('there is nothing at an address beyond the pyramid', async () => {
  const { host, dmSeat } = await evening();
  const { scene } = await host.call(`${pathOf(dmSeat)}/maps?name=crypt.png`, png());
  const beyond = ['2/0/0', '0/2/0', '1/0/1', '31/0/0', '-1/0/0', '0/-1/0', '0/0/9999999999'];
  for (const rest of [...beyond, '', '0', '0/0', '0/0/x', '0/0/0/0', 'original']) {
    expect((await host.get(`${pathOf(dmSeat)}/pictures/${scene}/${rest}`)).status, rest).toBe(404);
  }
});

test('a tile that the browser holds is not sent again, until its ground changes', async () => {
  const { host, dmSeat, player, playerSeat } = await evening();
  const { scene } = await host.call(`${pathOf(dmSeat)}/maps?name=hall.dd2vtt`, paintedHall());
  const dm = await host.sit(dmSeat);
  const hero = await giveHero(dm, scene, playerSeat, west);
  const tile = `${pathOf(playerSeat)}/pictures/${(await player.sit(playerSeat)).scene}/0/1/0`;
  const { headers } = await player.get(tile);
  expect(headers['cache-control']).toBe('private, no-cache');

  const again = () => player.get(tile, { 'if-none-match': headers.etag });
  expect(await again()).toMatchObject({ status: 304, body: '', headers: { etag: headers.etag } });
  await dm.do({ type: 'lift', creature: hero, scene, to: east });
  expect((await again()).status).toBe(200);
});

test('the DM alone can ask how far an import is, while it lasts', async () => {
  const { host, dmSeat, player, playerSeat } = await evening();
  const file = png();
  const upload = host.begin('POST', `${pathOf(dmSeat)}/maps?name=a.png&ticket=t1`, {
    'content-length': file.length,
  });
  upload.write(file.subarray(0, 100));
  const progress = () => host.get(`${pathOf(dmSeat)}/imports/t1`);
  await expect.poll(progress, { timeout: 60_000 }).toMatchObject({ status: 200, body: {} });
  const asPlayer = (ticket) => player.get(`${pathOf(playerSeat)}/imports/${ticket}`);
  expect(await asPlayer('t1')).toEqual(await asPlayer('none'));

  expect((await host.answerTo(upload.end(file.subarray(100)))).status).toBe(200);
  await expect.poll(progress, { timeout: 60_000 }).toMatchObject({ status: 404 });
});

test('a server that is killed while it cuts a picture clears it away at the next start', async () => {
  const { server, host, dmSeat } = await evening();
  const upload = host.post(`${pathOf(dmSeat)}/maps?name=a.png&ticket=t1`, png(4000, 12_000));
  const lost = upload.catch((failure) => failure.code);
  const percent = async () => (await host.get(`${pathOf(dmSeat)}/imports/t1`)).body.percent_cut;
  await expect.poll(percent, { interval: 1, timeout: 60_000 }).toBeGreaterThan(0);
  await server.stop('SIGKILL');
  expect(await lost).toBe('ECONNRESET');
  expect(storedPictures(server)).not.toEqual([]);

  await server.start();
  expect(storedPictures(server)).toEqual([]);
  expect((await host.sit(dmSeat)).view.scenes).toEqual({});
});

test('a server that is killed just after the commit keeps the picture', async () => {
  const { server, host, dmSeat } = await evening();
  await host.call(`${pathOf(dmSeat)}/maps?name=crypt.png`, png());
  await server.stop('SIGKILL');
  const [stored] = storedPictures(server);
  writeFileSync(join(server.data, 'pictures', `${stored}.new`), '');
  await server.start();
  expect(storedPictures(server)).toEqual([stored]);
});

test('a large picture is turned upright without a temporary folder', async () => {
  const { server, host, dmSeat } = await evening();
  await server.stop();
  server.env.TMPDIR = join(server.folder, 'absent');
  server.env.VIPS_DISC_THRESHOLD = '1k'; // What libvips takes for large.
  await server.start();
  const { scene } = await host.call(`${pathOf(dmSeat)}/maps?name=a.png`, sideways(png(700, 350)));
  const { body } = await host.get(`${pathOf(dmSeat)}/pictures/${scene}`);
  expect(body).toMatchObject({ width: 350, height: 700 });
});

test('a stored picture that has lost its end is reported, and left as it is', async () => {
  const { server, host, dmSeat } = await evening();
  const { scene } = await host.call(`${pathOf(dmSeat)}/maps?name=crypt.png`, png());
  await server.stop();
  const stored = join(server.data, 'pictures', storedPictures(server)[0]);
  const damaged = readFileSync(stored).subarray(0, -1);
  writeFileSync(stored, damaged);
  await server.start();
  expect((await host.get(`${pathOf(dmSeat)}/pictures/${scene}/0/0/0`)).status).toBe(500);
  expect(readFileSync(stored).equals(damaged)).toBe(true);
  await expect.poll(() => server.log).toContain(`${stored}" is damaged`);
});

test("a player gets a scene's picture only once their character stands there", async () => {
  const { host, dmSeat, player, playerSeat } = await evening();
  const { scene } = await host.call(`${pathOf(dmSeat)}/maps?name=crypt.png`, png());
  const picture = (rest) => player.get(`${pathOf(playerSeat)}/pictures/${rest}`);
  const missing = await picture(999);
  expect(missing.status).toBe(404);
  for (const handle of [0, 1, 2, scene, -1, 'x']) {
    expect(await picture(handle)).toEqual(missing);
    expect(await picture(`${handle}/0/0/0`)).toEqual(missing);
  }

  await giveHero(await host.sit(dmSeat), scene, playerSeat, west);
  const own = (await player.sit(playerSeat)).scene;
  expect((await picture(own)).body).toMatchObject({ width: 700, masked: true });
  expect((await picture(`${own}/0/0/0`)).status).toBe(200);
});

test('a bad file is refused and changes nothing', async () => {
  const { server, host, dmSeat } = await evening();
  const { view } = await host.sit(dmSeat);
  const files = ['', 'Dear diary', '{}', '{"resolution":'].map((text) => Buffer.from(text));
  for (const file of [...files, png().subarray(0, 100)]) {
    const answer = await host.post(`${pathOf(dmSeat)}/maps?name=map.dd2vtt`, file);
    expect(answer).toMatchObject({ status: 400, body: { reason: expect.stringMatching(/\.$/) } });
  }
  expect((await host.sit(dmSeat)).view).toEqual(view);
  expect(storedPictures(server)).toEqual([]);
});

test("a player's upload, and one over the limit, are refused before their bodies are sent", async () => {
  const { host, dmSeat, player, playerSeat } = await evening();
  const announce = async (browser, seat, bytes) => {
    const request = browser.begin('POST', `${pathOf(seat)}/maps`, { 'content-length': bytes });
    request.flushHeaders();
    const { body } = await browser.answerTo(request);
    request.destroy();
    return body.reason;
  };
  expect(await announce(player, playerSeat, 1000)).toBe('Only the DM can add maps.');
  expect(await announce(host, dmSeat, 200_000_001)).toBe('The file is over the limit of 200 MB.');
});

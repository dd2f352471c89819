import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

import { pathOf } from './support/browser.js';
import { evening } from './support/evening.js';
import { png } from './support/png.js';

test('an uploaded picture becomes a scene, and survives kill -9', async () => {
  const { server, host, dmSeat } = await evening();
  const name = encodeURIComponent('Café & crypt.png');
  const { scene } = await host.call(`${pathOf(dmSeat)}/maps?name=${name}`, png());
  await server.stop('SIGKILL');
  await server.start();

  const { view } = await host.sit(dmSeat);
  expect(view.scenes[scene]).toMatchObject({ name: 'Café & crypt', has_picture: true });
  const { body, headers } = await host.get(`${pathOf(dmSeat)}/pictures/${scene}`);
  expect(body).toBe(png().toString('latin1'));
  expect(headers['content-type']).toBe('image/png');
  const [stored] = readdirSync(join(server.data, 'pictures'));
  expect(JSON.stringify(headers)).not.toMatch(new RegExp(`crypt|${stored.split('.')[0]}`));
});

test("a player gets a scene's picture only once their character stands there", async () => {
  const { host, dmSeat, player, playerSeat } = await evening();
  const { scene } = await host.call(`${pathOf(dmSeat)}/maps?name=crypt.png`, png());
  const picture = (handle) => player.get(`${pathOf(playerSeat)}/pictures/${handle}`);
  const missing = await picture(999);
  expect(missing.status).toBe(404);
  for (const handle of [0, 1, 2, scene, -1, 'x']) expect(await picture(handle)).toEqual(missing);

  const dm = await host.sit(dmSeat);
  const details = { name: 'Hero', side: 'party' };
  const { made } = await dm.do({ type: 'place-creature', scene, at: { x: 1, y: 1 }, details });
  await dm.do({ type: 'give-creature', creature: made, seat: playerSeat.seat });
  const [own] = Object.keys((await player.sit(playerSeat)).view.scenes);
  expect((await picture(own)).body).toBe(png().toString('latin1'));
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
  expect(readdirSync(join(server.data, 'pictures'))).toEqual([]);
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

test('a fifth upload at once is turned away, and abandoned ones make room', async () => {
  const { host, dmSeat } = await evening();
  const path = `${pathOf(dmSeat)}/maps?name=crypt.png`;
  const uploads = Array.from({ length: 5 }, () =>
    host.begin('POST', path, { 'content-length': 1000 }),
  );
  for (const upload of uploads) upload.write('The start of a file');
  const first = await Promise.any(uploads.map((upload) => host.answerTo(upload)));
  expect(first).toMatchObject({ status: 503, body: { reason: expect.stringMatching(/busy/) } });

  for (const upload of uploads) upload.destroy();
  const status = async () => (await host.post(path, png())).status;
  await expect.poll(status, { timeout: 60_000 }).toBe(200);
});

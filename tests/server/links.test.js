import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

import { Browser, pathOf } from './support/browser.js';
import { evening } from './support/evening.js';
import { earshot, secretIn, Server } from './support/server.js';

const addresses = (home) => home.tables.map((card) => card.address);

test('a stranger is not the host, has no tables and cannot create one', async () => {
  const stranger = new Browser(await new Server().start());
  expect(await stranger.home()).toMatchObject({ host: false, tables: [] });
  expect(await stranger.post('/api/tables', { name: 'Mine' })).toMatchObject({
    status: 403,
    body: { reason: 'Only the host can do that.' },
  });
  expect(stranger.cookies.size).toBe(0);
});

test("the host's link becomes a cookie, which holds the demo as its DM", async () => {
  const server = await new Server().start();
  expect(server.output).toContain(`${server.origin}/#/link/${server.hostSecret}/demo\n`);
  const host = new Browser(server);
  const { headers } = await host.post('/api/links/open', { secret: server.hostSecret });
  expect(headers['set-cookie'][0]).toMatch(/; Max-Age=34560000; HttpOnly; SameSite=Strict$/);
  expect(await host.home()).toMatchObject({ host: true, tables: [{ demo: true, role: 'dm' }] });
});

test('the cookie is Secure when the page came over HTTPS', async () => {
  const server = await new Server().start();
  const origin = server.origin.replace('http', 'https');
  const link = { secret: server.hostSecret };
  const { headers } = await new Browser(server).post('/api/links/open', link, { origin });
  expect(headers['set-cookie'][0]).toMatch(/; Secure$/);
});

test('a cookie that the server never gave is not adopted', async () => {
  const { server, host } = await evening();
  const [name] = host.cookies.keys();
  await new Browser(server, new Map([[name, 'chosen']])).open(server.hostSecret);
  expect((await new Browser(server, new Map([[name, 'chosen']])).home()).host).toBe(false);
});

test('two servers on one machine keep their cookies apart', async () => {
  const cookies = new Map([['other', 'site']]);
  const servers = [await new Server().start(), await new Server().start()];
  for (const server of servers) await new Browser(server, cookies).open(server.hostSecret);
  for (const server of servers) expect((await new Browser(server, cookies).home()).host).toBe(true);
});

test('a player picks a character, and the invitation then leads back to that seat', async () => {
  const { server, host } = await evening();
  const demo = (await host.home()).tables.find((card) => card.demo).address;
  const { secret } = await host.call(`${pathOf(demo)}/links`, {});
  const player = new Browser(server);
  const { lobby, seat: none } = await player.open(secret);
  expect(none).toBeUndefined();

  const character = lobby.characters[0].name;
  const seat = await player.call('/api/join', { secret, name: 'Zoë <b>', character });
  const { view } = await player.sit(seat);
  expect(view.seats[seat.seat]).toEqual({ name: 'Zoë <b>', role: 'player', online: true });
  expect(Object.values(view.tokens).find((token) => token.sheet).name).toBe(character);
  expect(await player.open(secret)).toEqual({
    seat,
    lobby: { ...lobby, characters: lobby.characters.slice(1) },
  });
});

test('one browser holds the DM seat and a player seat', async () => {
  const { host, dmSeat, invitation } = await evening();
  expect((await host.open(invitation)).seat).toBeUndefined();
  const seat = await host.call('/api/join', { secret: invitation, name: 'Second' });
  expect(addresses(await host.home()).slice(1)).toEqual([dmSeat, seat]);
});

test('a refused join makes no seat and sets no cookie', async () => {
  const { server, host, invitation } = await evening();
  const before = await host.home();
  const late = new Browser(server);
  const request = { secret: invitation, name: 'Late', character: 'Nobody' };
  expect((await late.post('/api/join', request)).status).toBe(400);
  expect(late.cookies.size).toBe(0);
  expect(await host.home()).toEqual(before);
});

test('only an invitation lets someone join, and earlier ones keep working', async () => {
  const { server, host, dmSeat, invitation } = await evening();
  await host.call(`${pathOf(dmSeat)}/links`, {});
  const join = async (secret) =>
    (await new Browser(server).post('/api/join', { secret, name: 'Third' })).status;
  expect(await join(server.hostSecret)).toBe(404);
  expect(await join('')).toBe(404);
  expect(await join(invitation)).toBe(200);
});

test("a seat's new link seats another browser there, and ends the last link", async () => {
  const { server, host, dmSeat, playerSeat } = await evening();
  const issue = (seat) => host.post(`${pathOf(dmSeat)}/links`, { seat });
  const first = (await issue(playerSeat.seat)).body;
  const second = (await issue(playerSeat.seat)).body;
  const phone = new Browser(server);
  expect((await phone.post('/api/links/open', first)).status).toBe(404);
  expect(await phone.open(second.secret)).toEqual({ seat: playerSeat });
  expect(addresses(await phone.home())).toEqual([playerSeat]);
  expect((await issue(31)).body.reason).toBe('There is no such seat at this table.');
});

test('a DM whom the host invited has that table alone', async () => {
  const { server, host, dmSeat } = await evening();
  const { secret } = await host.call(`${pathOf(dmSeat)}/links`, { seat: dmSeat.seat });
  const dm = new Browser(server);
  await dm.open(secret);
  expect(await dm.home()).toMatchObject({ host: false, tables: [{ address: dmSeat, role: 'dm' }] });
});

test('a player cannot make links', async () => {
  const { player, playerSeat } = await evening();
  expect((await player.post(`${pathOf(playerSeat)}/links`, { seat: 1 })).status).toBe(403);
});

test("someone else's seat is answered like one that never existed", async () => {
  const { player, dmSeat } = await evening();
  const answers = async (seat) => [
    await player.post(`${pathOf(seat)}/links`, {}),
    await player.post(`${pathOf(seat)}/maps?name=a.png`, {}),
    await player.get(`${pathOf(seat)}/pictures/1`),
    await player.socket(seat).closed,
  ];
  const taken = await answers(dmSeat);
  expect(taken).toMatchObject([{ status: 404 }, { status: 404 }, { status: 404 }, 4403]);
  expect(await answers({ ...dmSeat, seat: 30 })).toEqual(taken);
  expect(await answers({ table: 'nowhere', seat: 1 })).toEqual(taken);
});

test('host-link beside a running server ends the old link, and hosts stay hosts', async () => {
  const { server, host } = await evening();
  const { stdout } = earshot('host-link', '--data', server.data);
  expect(stdout).toContain(`${server.origin}/#/link/${secretIn(stdout)}/demo\n`);

  const laptop = new Browser(server);
  expect((await laptop.post('/api/links/open', { secret: server.hostSecret })).status).toBe(404);
  await laptop.open(secretIn(stdout));
  expect(await laptop.home()).toEqual(await host.home());
  expect((await host.home()).host).toBe(true);
});

test('neither the log nor the data folder holds a secret', async () => {
  const { server, host, dmSeat, player, invitation } = await evening();
  await player.get(`/%23/link/${invitation}`);
  await server.stop();
  const files = readdirSync(server.data).filter((name) => name.startsWith('earshot.'));
  const kept = server.log + files.map((name) => readFileSync(join(server.data, name))).join();
  expect(kept).toContain(dmSeat.table);
  const cookies = [...host.cookies.values(), ...player.cookies.values()];
  for (const secret of [server.hostSecret, invitation, ...cookies]) {
    expect(kept).not.toContain(secret);
  }
});

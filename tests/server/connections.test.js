import { once } from 'node:events';
import { expect, test } from 'vitest';

import { Browser } from './support/browser.js';
import { evening } from './support/evening.js';
import { headerOf, raw } from './support/raw.js';
import { patiently, Server } from './support/server.js';

const displaced = /^HTTP\/1.1 429 .*more than 3 connections/s;
const tooSlow = /^HTTP\/1.1 408 .*too slowly/s;
const health = 'GET /healthz HTTP/1.1\r\n\r\n';
const few = ['--connections', '3', '--patience', '600'];

const upgradeOf = (browser, ofSeat) =>
  headerOf(browser, 'GET', `${ofSeat}/socket`, {
    connection: 'Upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': 13,
    'sec-websocket-key': Buffer.alloc(16).toString('base64'),
  });

/** Sends a request on an open connection, and gives the start of its answer. */
async function ask({ socket, heard }, request) {
  socket.write(request);
  return `${await Promise.race([once(socket, 'data'), heard])}`;
}

/** Connections that have each been answered once, oldest first. */
async function answered(server, request, addresses) {
  const all = [];
  for (const address of addresses) {
    all.push(await raw(server, '', address));
    expect(await ask(all.at(-1), request)).toMatch(/^HTTP\/1.1 200/);
  }
  return all;
}

const thrice = (address) => [address, address, address];

test("one connection too many displaces its address's oldest, which is told why", async () => {
  const server = await new Server().start(...few);
  const [neighbour] = await answered(server, health, ['127.0.0.3']);
  const silent = await raw(server, '', '127.0.0.2');
  const halfway = await raw(server, 'GET /heal', '127.0.0.2');
  const [idle, ...newest] = await answered(server, health, [...thrice('127.0.0.2'), '127.0.0.2']);

  expect(await silent.heard).toMatch(displaced);
  expect(await halfway.heard).toMatch(displaced);
  expect(await idle.heard).toMatch(/\r\n\r\nok\n$/);
  for (const kept of [neighbour, ...newest]) expect(await ask(kept, health)).toMatch(/ 200 /);
});

test("a flood from a household's address cuts neither a seat's requests nor its sockets", async () => {
  const { server, player, playerSeat, ofPlayer } = await evening(...few);
  const page = headerOf(player, 'GET', `${ofPlayer}/log?before=9`);
  const [seated] = await answered(server, page, ['127.0.0.1']);
  const tabs = [];
  while (tabs.length < 5) tabs.push(await player.sit(playerSeat));
  const flood = [];
  while (flood.length < 20) flood.push(await raw(server));
  expect(await flood[16].heard).toMatch(displaced);

  expect(await ask(seated, page)).toMatch(/ 200 /);
  for (const tab of tabs) await tab.say('Unharmed.');
  await (await player.sit(playerSeat)).say('And let in.');
  expect((await new Browser(server).get('/')).status).toBe(200);
});

test("a seat's connections count together from any address, and apart from other seats'", async () => {
  const { server, host, ofDm, player, ofPlayer } = await evening(...few);
  const ofSeat = (browser, path) => headerOf(browser, 'GET', `${path}/log?before=9`);
  const [dms] = await answered(server, ofSeat(host, ofDm), ['127.0.0.2']);
  const addresses = [2, 3, 4, 5].map((last) => `127.0.0.${last}`);
  const [oldest, second] = await answered(server, ofSeat(player, ofPlayer), addresses);

  await oldest.heard;
  expect(await ask(dms, health)).toMatch(/ 200 /);
  expect(await ask(second, health)).toMatch(/ 200 /);
});

test("a stranger who names a seat's address displaces none of its connections", async () => {
  const { server, player, ofPlayer } = await evening(...few);
  const path = `${ofPlayer}/log?before=9`;
  const [seated] = await answered(server, headerOf(player, 'GET', path), ['127.0.0.1']);
  for (const address of [...thrice('127.0.0.2'), ...thrice('127.0.0.3')]) {
    const stranger = await raw(server, '', address);
    expect(await ask(stranger, headerOf(new Browser(server), 'GET', path))).toMatch(/ 404 /);
  }
  expect(await ask(seated, health)).toMatch(/ 200 /);
});

/** Writes a piece ten times a second, for as long as the connection lasts. */
function drip({ socket, heard }, piece) {
  const timer = setInterval(() => socket.write(piece), 100);
  return heard.finally(() => clearInterval(timer));
}

test('a request that stalls or trickles is refused, and an idle connection just closed', async () => {
  const server = await new Server().start('--patience', '1');
  const post = headerOf(new Browser(server), 'POST', '/api/join', { 'content-length': 60_000 });
  const slow = [
    (await raw(server)).heard,
    (await raw(server, 'GET / HTTP/1.1\r\n')).heard,
    (await raw(server, `${post}{`)).heard,
    drip(await raw(server, 'GET / HTTP/1.1\r\nX: '), 'x'),
    drip(await raw(server, post), ' '),
  ];
  const idle = await raw(server, health);
  for (const heard of slow) expect(await heard).toMatch(tooSlow);
  expect(await idle.heard).toMatch(/^HTTP\/1.1 200 .*\r\n\r\nok\n$/s);
});

test('an upload on a slow line may take longer than the patience', async () => {
  const server = await new Server().start('--patience', '2');
  const link = JSON.stringify({ secret: server.hostSecret });
  const length = { 'content-length': link.length + 30 * 2000, connection: 'close' };
  const post = headerOf(new Browser(server), 'POST', '/api/links/open', length);
  expect(await drip(await raw(server, post + link), ' '.repeat(2000))).toMatch(/^HTTP\/1.1 200/);
});

test('a quiet socket is kept by pings, and one that answers none is cut', async () => {
  const { server, host, dmSeat, player, playerSeat } = await evening();
  await server.restart('--patience', '2');
  const [dm, deaf] = [await host.sit(dmSeat), await player.sit(playerSeat)];
  const pinged = once(dm.socket, 'ping');
  await dm.until(() => dm.view.seats[playerSeat.seat].online);
  deaf.socket.pause();
  await pinged;
  await expect.poll(() => dm.view.seats[playerSeat.seat].online, patiently).toBe(false);
  await dm.say('Still here.');
});

test('a long view comes in pieces, so that a ping can get between them on a slow line', async () => {
  const { server, host, dmSeat, ofDm } = await evening();
  const dm = await host.sit(dmSeat);
  for (let i = 0; i < 50; i++) await dm.say('word'.repeat(500));

  const { socket } = await raw(server, upgradeOf(host, ofDm));
  let bytes = Buffer.alloc(0);
  socket.on('data', (piece) => (bytes = Buffer.concat([bytes, piece])));
  const start = () => bytes.indexOf('{"type":"view"');
  await expect.poll(start, patiently).toBeGreaterThan(0);
  const [unfinishedText, lengthInTwoBytes] = [0x01, 126];
  expect([...bytes.subarray(start() - 4, start() - 2)]).toEqual([unfinishedText, lengthInTwoBytes]);
});

test("a stranger's sockets count for their address", async () => {
  const { server, ofPlayer } = await evening(...few);
  const upgrade = upgradeOf(new Browser(server), ofPlayer);
  const oldest = await raw(server, '', '127.0.0.2');
  for (const address of thrice('127.0.0.2')) {
    expect(await ask(await raw(server, '', address), upgrade)).toMatch(/^HTTP\/1.1 101/);
  }
  expect(await oldest.heard).toMatch(displaced);
});

test.each([
  ["a chunk's size", '1;'],
  ['a trailer', '0\r\nX: '],
])('an endless line for %s is refused', async (_, start) => {
  const server = await new Server().start('--patience', '600');
  const post = headerOf(new Browser(server), 'POST', '/api/join', {
    'transfer-encoding': 'chunked',
  });
  const { heard } = await raw(server, post + start + 'a'.repeat(1_000_000));
  expect(await heard).toMatch(/^HTTP\/1.1 400 .*cannot be read/s);
});

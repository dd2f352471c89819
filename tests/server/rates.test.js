import { once } from 'node:events';
import { expect, test } from 'vitest';

import { Browser, opens, pathOf } from './support/browser.js';
import { seatLink } from './support/campaign.js';
import { evening } from './support/evening.js';
import { exhaust, guess, isBarred, refusal, wrongLinks } from './support/refusals.js';

test('wrong links are slowed, and the log names their address', async () => {
  const { server } = await evening();
  const guesser = new Browser(server).from('127.0.0.2');
  expect(await exhaust(wrongLinks, () => guess(guesser))).toMatchObject(
    refusal(429, /wrong links/),
  );
  await server.logged(/127\.0\.0\.2/);
  expect(await isBarred(guesser.from('127.0.0.3'))).toBe(false);
});

test('wrong invitations count as wrong links', async () => {
  const guesser = new Browser((await evening()).server);
  await exhaust(wrongLinks, () => guesser.post('/api/join', { secret: 'wrong', name: 'Guess' }));
  expect(await isBarred(guesser)).toBe(true);
});

test('wrong links from an address never block a right link or a cookie there', async () => {
  const world = await evening();
  const { server, host, ofDm, player, playerSeat } = world;
  await exhaust(wrongLinks, () => guess(player));

  await (await player.sit(playerSeat)).say('Still here.');
  expect((await host.home()).host).toBe(true);
  await host.call(`${ofDm}/screens`);
  for (const secret of [server.hostSecret, world.invitation, await seatLink(world, playerSeat)]) {
    expect(await opens(server, secret)).toBe(true);
  }
  await new Browser(server).join(world.invitation, 'Sibling');
});

test('a household fills a table from one address, and all of it plays at once', async () => {
  const { server, invitation } = await evening();
  const arrive = async (_, i) => {
    const browser = new Browser(server);
    await browser.open(invitation);
    await (await browser.sit(await browser.join(invitation, `Cousin ${i}`))).say('Here.');
  };
  await Promise.all(Array.from({ length: 30 }, arrive));
  const late = await new Browser(server).post('/api/join', { secret: invitation, name: 'Late' });
  expect(late).toMatchObject(refusal(400, /32 seats/));
});

test('joins are slowed for one address at one table', async () => {
  const { server, host, invitation } = await evening();
  const visitor = (address) => new Browser(server).from(address);
  const join = () => visitor('127.0.0.2').post('/api/join', { secret: invitation, name: '' });
  expect(await exhaust({ burst: 40, eachSecond: 1 / 6 }, join)).toMatchObject(refusal(429, /join/));

  await visitor('127.0.0.3').join(invitation, 'Neighbour');
  const other = await host.call('/api/tables', { name: 'Other' });
  await visitor('127.0.0.2').join((await host.call(`${pathOf(other)}/links`)).secret, 'Welcome');
});

test('checkpoints, returns, removals and sweepings share a rate, which stops nothing else', async () => {
  const { host, dmSeat, ofDm } = await evening();
  const paths = ['checkpoints', 'checkpoints/none/return', 'checkpoints/none/removal', 'sweeping'];
  let sent = 0;
  const next = () => host.post(`${ofDm}/${paths[sent++ % paths.length]}`, { name: 'Again' });
  expect(await exhaust({ burst: 30, eachSecond: 1 / 2 }, next)).toMatchObject(refusal(429, /\.$/));

  const other = await host.call('/api/tables', { name: 'Other' });
  await host.call(`${pathOf(other)}/checkpoints`, { name: 'Unhindered' });
  await (await host.sit(dmSeat)).say('Play goes on.');
  await host.read(`${ofDm}/archive`);
  await host.call(`${ofDm}/deletion`);
});

test("a seat's other POSTs are slowed, but not its play, nor the DM who would revoke it", async () => {
  const { host, ofDm, player, playerSeat, ofPlayer } = await evening();
  const tab = await player.sit(playerSeat);
  const rate = { burst: 300, spent: 1, eachSecond: 20, atOnce: 20 };
  const nonsense = () => player.post(`${ofPlayer}/links`, Buffer.from('{'));
  expect(await exhaust(rate, nonsense)).toMatchObject(refusal(429, /\.$/));

  await tab.say('Play goes on.');
  await player.read(`${ofPlayer}/log?before=9`);
  await host.call(`${ofDm}/revocations`, { seat: playerSeat.seat });
});

test('a seat is held by 50 browsers, and one more drops the oldest', async () => {
  const world = await evening();
  const link = await seatLink(world, world.playerSeat);
  const browsers = Array.from({ length: 50 }, () => new Browser(world.server));
  const seatsOf = async (browser) => (await browser.home()).tables.length;
  for (const browser of browsers.slice(0, -1)) await browser.open(link);
  expect(await seatsOf(world.player)).toBe(1);

  await browsers.at(-1).open(link);
  expect(await Promise.all([world.player, browsers[0], browsers.at(-1)].map(seatsOf))).toEqual([
    0, 1, 1,
  ]);
});

test("frames past a table's burst of 4 MB wait their turn, and none is lost", async () => {
  const { host, dmSeat, player, playerSeat } = await evening();
  const tabs = [await host.sit(dmSeat), await player.sit(playerSeat)];
  const flood = async (tab) => {
    for (let sent = 0; sent < 3; sent++) tab.socket.send(' '.repeat(1_000_000));
    await tab.say('Done.');
    expect(tab.messages.filter(({ type }) => type === 'refused')).toHaveLength(3);
  };
  await Promise.all(tabs.map(flood));
});

test("opening a socket counts among a seat's requests", async () => {
  const { player, playerSeat } = await evening();
  const open = async () => {
    const { socket } = player.socket(playerSeat);
    const answers = [once(socket, 'upgrade'), once(socket, 'unexpected-response')];
    const { statusCode } = (await Promise.race(answers)).at(-1);
    socket.terminate();
    return { status: statusCode };
  };
  await exhaust({ burst: 300, eachSecond: 20, atOnce: 20 }, open);
});

test("a player's large frames, each on a new socket, leave no debt that silences the DM", async () => {
  const { server, host, dmSeat, player, playerSeat } = await evening();
  await server.restart('--patience', '6');
  const dm = await host.sit(dmSeat);
  // Unless it had a ceiling, the debt would be 30 s, and the DM be cut off after 8.
  for (let sent = 0; sent < 64; sent++) {
    const tab = await player.sit(playerSeat);
    await tab.exchange(' '.repeat(1_000_000));
    tab.socket.terminate();
  }
  for (const text of ['One', 'Two', 'Three']) await dm.say(text);
});

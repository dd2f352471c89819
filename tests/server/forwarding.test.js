// Who a client is taken for shows in whose allowance of wrong links it spends.

import { expect, test } from 'vitest';

import { Browser } from './support/browser.js';
import { exhaust, failure, guess, isBarred, wrongLinks } from './support/refusals.js';
import { earshot, scratch, Server } from './support/server.js';

const via = (server, address, hops) =>
  new Browser(server).from(address).sending({ 'x-forwarded-for': hops });

const bar = (browser) => exhaust(wrongLinks, () => guess(browser));

test.each([[[]], [['--trust-proxy', '127.0.0.9']]])(
  'with %j, what a client says of its address is ignored',
  async (flags) => {
    const server = await new Server().start(...flags);
    let last = 0;
    await exhaust(wrongLinks, () => guess(via(server, '127.0.0.2', `192.0.2.${++last}`)));
    await server.logged(/127\.0\.0\.2/);
    expect(server.log).not.toContain('192.0.2.');
  },
);

test.each(['127.0.0.2', '127.0.0.0/30', '2001:db8::/32, 127.0.0.2'])(
  'behind a proxy in %s, each client has an allowance of its own',
  async (trusted) => {
    const server = await new Server().start('--trust-proxy', trusted);
    await bar(via(server, '127.0.0.2', '192.0.2.1'));
    await server.logged(/192\.0\.2\.1/);
    expect(await isBarred(via(server, '127.0.0.2', '192.0.2.2'))).toBe(false);
    expect(await isBarred(via(server, '127.0.0.2'))).toBe(false);
    expect(await isBarred(via(server, '127.0.0.4', '192.0.2.1'))).toBe(false);
  },
);

test('the client is the last entry that is no trusted proxy, whatever it put before', async () => {
  const server = await new Server().start('--trust-proxy', '127.0.0.1,198.51.100.0/24');
  const through = (hops) => via(server, '127.0.0.1', hops);
  await bar(through('192.0.2.1'));
  for (const hops of [
    '192.0.2.7, 192.0.2.1',
    'nonsense,192.0.2.1 , 198.51.100.5',
    ['192.0.2.7', '192.0.2.1'],
    '::ffff:192.0.2.1',
  ]) {
    expect(await isBarred(through(hops)), hops).toBe(true);
  }
  expect(await isBarred(through('192.0.2.1, 192.0.2.7'))).toBe(false);
  expect(await isBarred(through('192.0.2.1, nonsense'))).toBe(false);
});

test('an IPv6 network of 64 bits is one client', async () => {
  const server = await new Server().start('--trust-proxy', '127.0.0.1');
  await bar(via(server, '127.0.0.1', '2001:db8:0:1::1'));
  expect(await isBarred(via(server, '127.0.0.1', '2001:db8:0:1:ffff::2'))).toBe(true);
  expect(await isBarred(via(server, '127.0.0.1', '2001:db8:0:2::1'))).toBe(false);
});

test.each(['proxy', '127.0.0.1/33', '127.0.0.1:80'])('%s is refused as a proxy', (given) => {
  const started = earshot('serve', '--port', '0', '--data', scratch(), '--trust-proxy', given);
  expect(started).toMatchObject(failure(/not a proxy's address/));
});

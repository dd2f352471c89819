import { expect, test } from 'vitest';

import { Browser, pathOf } from './support/browser.js';
import { campaign } from './support/campaign.js';
import { failure } from './support/refusals.js';
import { earshot, scratch, Server } from './support/server.js';
import { Tab } from './support/tab.js';

const origin = 'https://games.example';
const base = '/games/earshot';
const url = `${origin}${base}/`;

const cookieOf = async (browser, path) => {
  const { headers } = await browser.post(path, { secret: browser.server.hostSecret });
  return headers['set-cookie'][0];
};

test.each([url, url.slice(0, -1), 'HTTPS://Games.Example:443/games/earshot/'])(
  'with %s, links are printed with it and the client is told of it',
  async (given) => {
    const server = await new Server().start('--public-url', given);
    expect(server.output).toContain(`${url}#/link/${server.hostSecret}`);
    expect(earshot('host-link', '--data', server.data).stdout).toContain(`${url}#/link/`);
    expect(await new Browser(server).read('/api/site')).toEqual({ public_url: url });
  },
);

test('an empty one is none', async () => {
  const server = await new Server().start('--public-url', url);
  server.env.EARSHOT_PUBLIC_URL = '';
  await server.restart();
  expect(await new Browser(server).read('/api/site')).toEqual({});
  expect(earshot('host-link', '--data', server.data).stdout).toContain(`${server.origin}/#/link/`);
});

test.each([
  'games.example',
  'ftp://games.example/',
  'https://',
  'https://games.example/?a=b',
  'https://games.example/#top',
  'https://dm@games.example/',
  'https://games.example/api/',
  'https://games.example/assets/earshot/',
  'https://games.example/a;Domain=example/',
])('%s is refused', (given) => {
  const started = earshot('serve', '--port', '0', '--data', scratch(), '--public-url', given);
  expect(started).toMatchObject(failure(/public.url/i));
});

test.each([
  ['passes on', base],
  ['strips', ''],
])(
  'pages, tiles, cookies, links and the socket work if a proxy %s the sub-path',
  async (_, prefix) => {
    const { server, invitation, host, dmSeat, scene } = await campaign('--public-url', url);
    // Such a proxy gives its own name for the server as the Host.
    const [visitor, dm] = [new Browser(server), host].map((it) => it.sending({ origin }));
    expect(await visitor.read(`${prefix}/`)).toContain('<title>Earshot');
    expect(await visitor.read(`${prefix}/assets/main-1a2b.js`)).toBe('export {};');
    expect(await dm.read(`${prefix}${pathOf(dmSeat)}/pictures/${scene}/0/0/0`)).toMatch(
      /^\xff\xd8/,
    );

    const seat = await visitor.call(`${prefix}/api/join`, { secret: invitation, name: 'Remote' });
    const socket = `ws://127.0.0.1:${server.port}${prefix}${pathOf(seat)}/socket`;
    const tab = new Tab(socket, { headers: visitor.headers() });
    const [renewed] = await new Promise((resolve) =>
      tab.socket.on('upgrade', ({ headers }) => resolve(headers['set-cookie'])),
    );
    await tab.until(() => tab.view);
    await tab.say('From afar.');
    for (const cookie of [renewed, await cookieOf(visitor, `${prefix}/api/links/open`)]) {
      expect(cookie).toMatch(/; Path=\/games\/earshot\/?; .*; Secure$/);
    }
  },
);

test('the sub-path gets its slash, and only the whole of it counts', async () => {
  const browser = new Browser(await new Server().start('--public-url', url));
  const { status, headers } = await browser.get(base);
  expect(status).toBe(308);
  expect(new URL(headers.location, origin + base).href).toBe(url);
  for (const path of ['/games', '/games/', `${base}x/`, `${base}${base}/`, '/games/api/home']) {
    expect((await browser.get(path)).status, path).toBe(404);
  }
});

test('direct access keeps working, with a cookie that plain HTTP can send back', async () => {
  const browser = new Browser(await new Server().start('--public-url', url));
  expect(await cookieOf(browser, '/api/links/open')).toMatch(/; Path=\/; .*Strict$/);
  expect((await browser.home()).host).toBe(true);
});

test('a public address without HTTPS gets no Secure cookie', async () => {
  const plain = 'http://games.example:8080';
  const browser = new Browser(await new Server().start('--public-url', plain));
  expect(await cookieOf(browser.sending({ origin: plain }), '/api/links/open')).toMatch(/Strict$/);
});

test('no other origin is let in by it', async () => {
  const { host, dmSeat } = await campaign('--public-url', url);
  for (const other of ['http://games.example', `${origin}:8443`, `${origin}.example`]) {
    const forged = host.sending({ origin: other, 'x-forwarded-host': new URL(other).host });
    expect((await forged.post('/api/tables', { name: 'Forged' })).status, other).toBe(403);
    const tab = forged.socket(dmSeat);
    await tab.closed;
    expect(tab.error).toBe('Unexpected server response: 403');
  }
});

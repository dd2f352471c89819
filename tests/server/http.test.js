import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

import { Browser, pathOf } from './support/browser.js';
import { evening } from './support/evening.js';
import { raw } from './support/raw.js';
import { Server } from './support/server.js';

const rawExchange = async (server, bytes) => (await raw(server, bytes)).heard;

test('hashed assets are cached for long, and the page is not', async () => {
  const browser = new Browser(await new Server().start());
  expect(await browser.get('/?from=chat')).toMatchObject({
    body: '<!doctype html><title>Earshot</title>',
    headers: { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-cache' },
  });
  expect((await browser.get('/assets/main-1a2b.js')).headers).toMatchObject({
    'content-type': 'text/javascript; charset=utf-8',
    'cache-control': 'public, max-age=31536000, immutable',
  });
  expect(await browser.get('/healthz')).toMatchObject({ status: 200, body: 'ok\n' });
});

test('every answer has the content security policy', async () => {
  const browser = new Browser(await new Server().start());
  for (const path of ['/', '/healthz', '/api/home', '/missing', '/%']) {
    const { headers } = await browser.get(path);
    expect(headers['content-security-policy']).toContain("script-src 'self';");
    expect(headers['content-security-policy']).toContain("frame-ancestors 'none'");
    expect(headers['x-content-type-options']).toBe('nosniff');
    expect(headers['referrer-policy']).toBe('no-referrer');
  }
});

test("no path leads out of the client's folder", async () => {
  const server = await new Server().start();
  const outside = join(server.folder, 'outside.txt');
  writeFileSync(outside, 'private');
  for (const path of [
    '/../outside.txt',
    '/%2e%2e/outside.txt',
    '/assets/../../outside.txt',
    '/assets%2f..%2f..%2foutside.txt',
    `/${outside}`,
    `/${encodeURIComponent(outside)}`,
    '/index.html%00.png',
    '/assets',
    `/${'long'.repeat(2000)}`,
  ]) {
    expect((await new Browser(server).get(path)).status, path).toBe(404);
  }
});

test('a POST or a socket from any other page is refused', async () => {
  const { server, host, dmSeat } = await evening();
  const before = await host.home();
  for (const origin of [null, 'null', 'http://127.0.0.1', `${server.origin}0`]) {
    for (const path of ['/api/tables', '/api/join', '/api/links/open', `${pathOf(dmSeat)}/maps`]) {
      expect((await host.post(path, { name: 'Forged' }, { origin })).status).toBe(403);
    }
    const tab = host.socket(dmSeat, { origin });
    await tab.closed;
    expect(tab.error).toBe('Unexpected server response: 403');
  }
  expect(await host.home()).toEqual(before);
});

test('a bad body is refused with its cause', async () => {
  const { host } = await evening();
  const reason = async (body, headers) =>
    (await host.post('/api/tables', body, headers)).body.reason;
  expect(await reason(Buffer.from('{'))).toMatch(/not JSON/);
  expect(await reason({ name: 7 })).toMatch(/name/);
  const huge = { name: 'x'.repeat(70_000) };
  expect(await reason(huge)).toMatch(/over the limit of 65536 bytes/);
  expect(await reason(huge, { 'transfer-encoding': 'chunked' })).toMatch(/over the limit/);
});

test('what is not HTTP is refused, and the server carries on', async () => {
  const server = await new Server().start();
  for (const bytes of ['hello\r\n\r\n', `GET / HTTP/1.1\r\nX: ${'x'.repeat(100_000)}\r\n\r\n`]) {
    expect(await rawExchange(server, bytes)).toMatch(/^HTTP\/1.1 400 .*cannot be read/s);
  }
  expect((await new Browser(server).get('/healthz')).status).toBe(200);
});

test('one connection carries several requests, and HEAD has no body', async () => {
  const answers = await rawExchange(
    await new Server().start(),
    'HEAD / HTTP/1.1\r\n\r\nGET /healthz HTTP/1.1\r\nConnection: close\r\n\r\n',
  );
  expect(answers).toMatch(/Content-Length: 37\r\n\r\nHTTP\/1.1 200 OK.*\r\n\r\nok\n$/s);
});

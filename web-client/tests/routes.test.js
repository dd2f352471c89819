import { expect, test } from 'vitest';
import { isLoopback, linkAddress, routeOf } from '../src/net/routes';

test.each([
  ['#/link/abc', { screen: 'link', secret: 'abc', demo: false }],
  ['#/link/abc/demo', { screen: 'link', secret: 'abc', demo: true }],
  ['#/table/t1/2', { screen: 'table', address: { table: 't1', seat: 2 } }],
  ['#/table/../2', { screen: 'home' }],
  ['#/table/t1/two', { screen: 'home' }],
  ['', { screen: 'home' }],
])('"%s" leads to its screen', (fragment, route) => {
  expect(routeOf(fragment)).toEqual(route);
});

test("a link keeps a proxy's sub-path", () => {
  expect(linkAddress('abc', 'https://example.org/games/earshot/#/table/t1/2')).toBe(
    'https://example.org/games/earshot/#/link/abc',
  );
});

test.each([
  ['localhost', true],
  ['127.0.0.1', true],
  ['[::1]', true],
  ['192.168.1.20', false],
  ['127.example.org', false],
])('whether %s works only on this machine', (host, expected) => {
  expect(isLoopback(`http://${host}:8080/`)).toBe(expected);
});

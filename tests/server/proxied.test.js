// Through real proxies. Pages and sub-paths are tried in tests/browser/proxies.test.js.

import { expect, test } from 'vitest';

import { exported, unzipped } from './support/archives.js';
import { Browser } from './support/browser.js';
import { campaign } from './support/campaign.js';
import { proxyNames, ReverseProxy } from './support/proxies.js';
import { exhaust, guess, isBarred, wrongLinks } from './support/refusals.js';

async function behind(name, { flags = [], ...settings } = {}) {
  const proxy = await ReverseProxy.plan(name, { secure: false });
  const world = await campaign(...proxy.flags, '--metrics');
  await world.server.restart(...proxy.flags, '--metrics', ...flags);
  await proxy.start(world.server.port, settings);
  return { ...world, proxy, host: world.host.at(proxy), player: world.player.at(proxy) };
}

test.each(proxyNames)('%s tells clients apart, and lets none pass for another', async (name) => {
  const { server, proxy } = await behind(name);
  const [guesser, neighbour] = ['127.0.0.2', '127.0.0.3'].map((it) => new Browser(proxy).from(it));
  let last = 0;
  await exhaust(wrongLinks, () =>
    guess(guesser.sending({ 'x-forwarded-for': `192.0.2.${++last}` })),
  );
  await server.logged(/127\.0\.0\.2/);
  expect(await isBarred(neighbour)).toBe(false);
});

test.each(proxyNames)('%s carries an archive both ways, and not the metrics', async (name) => {
  const world = await behind(name);
  const archive = await exported(world);
  expect(unzipped(archive)).toHaveProperty(['records.jsonl']);
  expect((await world.host.call('/api/archives', archive)).warnings).toEqual([]);
  expect((await world.host.get('/metrics')).status).toBe(404);
});

const impatient = { directives: 'proxy_read_timeout 4s;' };

test('pings keep an idle socket open through an nginx that closes silent ones', async () => {
  const seated = async (patience) => {
    const { player, playerSeat } = await behind('nginx', {
      ...impatient,
      flags: ['--patience', patience],
    });
    return player.sit(playerSeat);
  };
  const pinged = await seated('2');
  const unpinged = await seated('600');
  expect(await unpinged.closed).toBe(1006);
  await pinged.say('I was quiet for longer.');
});

import { expect } from 'vitest';
import { test } from './support/fixture.js';

const mostBytes = 500_000;

// The wizard has the most to fetch, since her action bar needs the spells.
test('a player’s first load, from the link to the map, is under 500 KB', async ({ evening }) => {
  const dm = await evening.dmOfDemo();
  const ana = await evening.visitor('about:blank');
  const transfers = [];
  ana.page.on('request', (request) =>
    transfers.push(
      request.sizes().then((sizes) => {
        return [request.url(), sizes.responseHeadersSize + sizes.responseBodySize];
      }),
    ),
  );

  const spells = ana.page.waitForRequest(/compendium/, { timeout: 0 });
  await ana.page.goto(await dm.invitation());
  await ana.field('Your name').fill('Ana');
  await ana.page.getByRole('radio', { name: 'Ilvane' }).check();
  await ana.press('Join the table');
  await ana.page.locator('canvas[aria-busy=false]').waitFor();
  await spells;
  await dm.isHeardBy([ana], 'Welcome.');
  await ana.page.evaluate(() => document.fonts.ready);

  const files = await Promise.all(transfers);
  const socket = Buffer.byteLength(JSON.stringify(ana.wire.received));
  const total = files.reduce((sum, [, bytes]) => sum + bytes, socket);
  console.log(`A player's first load: ${total} bytes, ${socket} of them over the socket.`);
  expect(files.map(([url]) => url).join()).toMatch(/\.js.*\.woff2/);
  expect(total, files.join('\n')).toBeLessThan(mostBytes);
});

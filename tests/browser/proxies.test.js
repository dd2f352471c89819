import { describe, expect } from 'vitest';
import { proxyNames, ReverseProxy, subPath } from '../server/support/proxies.js';
import { test } from './support/fixture.js';
import { east, floorAt, paintedEvening, west } from './support/painted.js';

const options = { ignoreHTTPSErrors: true };

describe.each(proxyNames)('behind %s, under a path', (name) => {
  test('pages, tiles, cookies, links, archives and the socket all work', async ({ evening }) => {
    const { server } = evening;
    const proxy = await ReverseProxy.plan(name, { path: subPath });
    const directLink = server.hostLink;
    await server.kill();
    await server.start(...proxy.flags);
    await proxy.start(server.port);
    // The first page is asked for as people type it, without the last slash.
    server.hostLink = proxy.url.slice(0, -1) + new URL(directLink).hash;

    const { dm, ana } = await paintedEvening(evening, options);
    expect(ana.page.url()).toContain(`${proxy.url}#/table/`);
    expect([await floorAt(ana, west), await floorAt(ana, east)]).toEqual(['painted', 'black']);
    await dm.press('Log');
    await ana.isHeardBy([dm], 'Through the proxy.');
    for (const { page } of [dm, ana]) {
      const cookie = { path: expect.stringMatching(/^\/games\/earshot\/?$/), secure: true };
      expect(await page.context().cookies()).toMatchObject([cookie]);
      const fetched = await page.evaluate(() =>
        performance.getEntriesByType('resource').map((it) => it.name),
      );
      expect(fetched.filter((url) => !url.startsWith(proxy.url))).toEqual([]);
    }

    await dm.press('Checkpoints and export');
    const [archive] = await Promise.all([dm.page.waitForEvent('download'), dm.press('Export')]);
    const host = await evening.tabIn(dm.page.context(), proxy.url);
    await host.button('Import a table').waitFor();
    await host.drop(await archive.path());
    await host.page.getByText('The table is here').waitFor();

    // At the server's own address too, links carry the public one.
    const direct = await evening.visitor(directLink);
    await direct.page.getByRole('button', { name: 'New link for the DM' }).first().click();
    expect(await direct.field('Link').inputValue()).toContain(`${proxy.url}#/link/`);
    expect(await direct.page.getByText('works only on this machine').count()).toBe(0);

    await server.kill();
    await dm.press('Export');
    await dm.page.getByText('Earshot behind it is not').waitFor();
  });
});

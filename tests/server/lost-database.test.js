// A server must never take a lost database for a new one, and sweep its pictures or backups away.

import { rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

import { opens } from './support/browser.js';
import { campaign, seatLink, sights } from './support/campaign.js';
import { backUp, fingerprint, restore } from './support/data.js';
import { earshot, scratch, Server } from './support/server.js';
import { killedAt } from './support/strace.js';

const lost = /missing or empty.*earshot restore/s;

test.each([
  ['missing', rmSync],
  ['empty', truncateSync],
])('a server does not start on pictures whose database is %s', async (_, lose) => {
  const world = await campaign();
  const { server } = world;
  const [before, backup] = [await sights(world), backUp(server, '--backups', scratch())];
  await server.stop();
  lose(join(server.data, 'earshot.db'));
  const pictures = fingerprint(join(server.data, 'pictures'));

  for (const attempt of ['first', 'second'])
    await expect(server.start(), attempt).rejects.toThrow(lost);
  expect(fingerprint(join(server.data, 'pictures'))).toEqual(pictures);
  restore(server, backup);
  await server.start();
  expect(await sights(world)).toEqual(before);
});

test("a new server does not start on an old one's backups", async () => {
  const apart = ['--backups', scratch()];
  backUp((await campaign()).server, ...apart);
  await expect(new Server().start(...apart)).rejects.toThrow(lost);
});

test('a restore that is killed between two databases can be made again', async () => {
  const world = await campaign();
  const { server } = world;
  const [before, backup] = [await sights(world), backUp(server)];
  await server.stop();
  writeFileSync(join(server.data, 'earshot.db'), 'Damaged'.repeat(1000));
  server.launcher = killedAt('/^rename', { path: join(server.data, 'restoring.db') });
  expect(server.command('restore', backup).signal).toBe('SIGKILL');

  server.launcher = [];
  await expect(server.start()).rejects.toThrow(lost);
  restore(server, backup);
  await server.start();
  expect(await sights(world)).toEqual(before);
});

test.each([
  ['an empty folder', async () => new Server()],
  ['a new server', () => new Server().start().then((it) => it.stop().then(() => it))],
])(
  'an old backup in %s takes revocations from the newest, and warns of the rest',
  async (_, make) => {
    const world = await campaign();
    const link = await seatLink(world, world.playerSeat);
    const old = backUp(world.server);
    await world.host.call(`${world.ofDm}/revocations`, { seat: world.playerSeat.seat });
    earshot('host-link', '--data', world.server.data);
    backUp(world.server);

    const server = await make();
    expect(restore(server, old)).toContain('Revoke again');
    await server.start();
    expect(await opens(server, link)).toBe(false);
    expect(await opens(server, world.server.hostSecret)).toBe(false);
    expect(await world.player.at(server).socket(world.playerSeat).closed).toBe(4403);
    expect(await opens(server, world.invitation)).toBe(true);
  },
);

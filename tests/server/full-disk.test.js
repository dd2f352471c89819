// These are skipped where a user may not mount a tmpfs. storage.test.js has failing writes anywhere.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';

import { exported, unzipped, zipped } from './support/archives.js';
import { Browser, pathOf } from './support/browser.js';
import { asDm, campaign, seatLink, sights } from './support/campaign.js';
import { backUp, backupsOf, restore } from './support/data.js';
import { canMount, smallDisk } from './support/disk.js';
import { png } from './support/png.js';
import { failure, refusal } from './support/refusals.js';
import { Server } from './support/server.js';

async function onSmallDisk() {
  const world = await campaign();
  const backup = backUp(world.server);
  const server = new Server();
  const disk = await smallDisk(server);
  restore(server, backup);
  await server.start();
  await server.logged(/Swept/);
  return {
    ...world,
    server,
    disk,
    backup,
    host: world.host.at(server),
    player: world.player.at(server),
  };
}

const chat = { type: 'chat', text: 'Is there room?' };

describe.runIf(canMount)('on a real disk', () => {
  test('that is full, commands are refused in words until there is room again', async () => {
    const world = await onSmallDisk();
    const before = await sights(world);
    world.disk.leaveFree(0);
    await expect(asDm(world, chat)).rejects.toThrow(/nothing changed: .*disk is full/);
    expect(await sights(world)).toEqual(before);
    expect(unzipped(await exported(world))).toHaveProperty(['records.jsonl']);
    world.disk.leaveFree(1_000_000);
    await asDm(world, chat);
  });

  test('that is full, a link still opens for a browser that has been let in', async () => {
    const world = await onSmallDisk();
    const link = await seatLink(world, world.playerSeat);
    world.disk.leaveFree(0);
    await expect(asDm(world, chat)).rejects.toThrow(/disk is full/);
    expect(await world.player.open(link)).toEqual({ seat: world.playerSeat });
    await expect(new Browser(world.server).open(link)).rejects.toThrow(/disk is full/);
  });

  test.each(['SIGTERM', 'SIGKILL'])(
    'that is full, a server starts again after %s',
    async (signal) => {
      const world = await onSmallDisk();
      await asDm(world, chat);
      const before = await sights(world);
      await world.server.stop(signal);
      world.disk.leaveFree(0);
      await world.server.start();
      expect(await sights(world)).toEqual(before);
    },
  );

  test('the last 100 MB are for play, and not for uploads or backups', async () => {
    const world = await onSmallDisk();
    const { server, disk, host, ofDm } = world;
    const archive = await exported(world);
    disk.leaveFree(99_000_000);
    expect(await host.post(`${ofDm}/images`, png(8))).toMatchObject(refusal(507, /disk/));
    expect(await host.post('/api/archives', archive)).toMatchObject(refusal(507, /disk/));
    expect(server.command('backup')).toMatchObject(failure(/disk|room/));
    await server.restart('--backup-hours', '6');
    await server.logged(/Swept/);
    expect(server.log).toMatch(/backup failed/);
    expect(backupsOf(disk)).toEqual([]);
    await asDm(world, chat);

    disk.leaveFree(105_000_000);
    await host.read(`${pathOf((await host.call('/api/archives', archive)).address)}/keeping`);
    backUp(server);
  });

  test('an import stops at those 100 MB, as it arrives or as it is unpacked', async () => {
    const world = await onSmallDisk();
    const files = unzipped(await exported(world));
    const large = { ...files, [`pictures/${world.icon}`]: Buffer.alloc(12_000_000) };
    world.disk.leaveFree(104_000_000);
    expect(await world.host.post('/api/archives', zipped(large, '-0'))).toMatchObject(
      refusal(507, /disk/),
    );
    expect((await world.host.post('/api/archives', zipped(large))).body.reason).toMatch(/disk/);
  });

  test('a restore that runs out of room, at any point, leaves even a damaged present in place', async () => {
    const { server, disk, backup } = await onSmallDisk();
    await server.stop();
    const file = join(disk.data, 'earshot.db');
    const damaged = readFileSync(file).fill('x', 8192);
    writeFileSync(file, damaged);
    writeFileSync(join(disk.data, 'earshot.lock'), ''); // Its spare room would be enough.

    let room = 0;
    for (; disk.leaveFree(room), server.command('restore', backup).status !== 0; room += 16_384) {
      expect(readFileSync(file).equals(damaged)).toBe(true);
      expect(room).toBeLessThan(3_000_000);
    }
    expect(room).toBeGreaterThan(0);
    disk.leaveFree(Infinity);
    await server.start();
  });
});

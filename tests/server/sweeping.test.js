import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

import { addImage, addMap, asDm, campaign, checkpoint, sights } from './support/campaign.js';
import { backUp, passDays, picturesIn, restore } from './support/data.js';

/** A campaign with an image that nothing uses, and a map that only undo could bring back. */
async function cluttered(beforeRemoval = () => {}) {
  const world = await campaign();
  const needed = picturesIn(world.server.data);
  const cellar = await addMap(world, 'Cellar');
  const unused = await addImage(world, 0x102030);
  await beforeRemoval(world);
  await asDm(world, { type: 'remove-scene', scene: cellar });
  return { ...world, needed, unused, all: picturesIn(world.server.data) };
}

async function canUndo({ host, dmSeat, scene }) {
  const dm = await host.sit(dmSeat);
  return (await dm.attempt({ type: 'undo', scene })).type === 'done';
}

test('nothing is swept before 30 days', async () => {
  const world = await cluttered();
  await passDays(world.server, 29);
  expect(picturesIn(world.server.data)).toEqual(world.all);
  expect((await world.host.get(`${world.ofDm}/images/${world.unused}`)).status).toBe(200);
  expect(await canUndo(world)).toBe(true);
});

test('old undo records go, with the pictures that nothing needs, and the game stays', async () => {
  const world = await cluttered();
  const before = await sights(world);
  await passDays(world.server, 31);
  expect(picturesIn(world.server.data)).toEqual(world.needed);
  expect((await world.host.get(`${world.ofDm}/images/${world.unused}`)).status).toBe(404);
  const after = await sights(world);
  expect(after.player).toEqual(before.player);
  expect([after.dm.tiles, after.dm.images]).toEqual([before.dm.tiles, before.dm.images]);
  expect(await canUndo(world)).toBe(false);
});

test('an old image stays while a handout shows it, or a recent deed can bring it back', async () => {
  const world = await campaign();
  const shown = await addImage(world, 0x102030);
  await asDm(world, { type: 'save-handout', title: 'Portrait', text: `See ![](${shown})` });
  await passDays(world.server, 20);
  await asDm(world, { type: 'remove-creature', creature: world.hero });
  await passDays(world.server, 20);

  expect(await canUndo(world)).toBe(true);
  for (const name of [shown, world.icon]) await world.host.read(`${world.ofDm}/images/${name}`);
});

test('a checkpoint keeps its pictures until it is removed', async () => {
  let address;
  const world = await cluttered(async (early) => (address = await checkpoint(early, 'Cellar')));
  const { server, host, ofDm } = world;
  await asDm(world, { type: 'remove-creature', creature: world.hero });
  await passDays(server, 31);
  const { checkpoints } = await host.call(`${address}/return`);
  const { dm } = await sights(world);
  expect([dm.tiles.length, dm.images.length]).toEqual([2, 1]);

  const kept = await host.call(`${ofDm}/checkpoints/${checkpoints[0].id}/return`);
  for (const { id } of kept.checkpoints) await host.call(`${ofDm}/checkpoints/${id}/removal`);
  await passDays(server, 31);
  expect(picturesIn(server.data)).toEqual(world.needed.filter((name) => name !== world.icon));
});

test('a picture that a backup needs is still there when it is restored', async () => {
  let backup, before;
  const world = await cluttered(async (early) => {
    [before, backup] = [await sights(early), backUp(early.server)];
  });
  await passDays(world.server, 31);
  expect(picturesIn(world.server.data)).toEqual(world.needed);
  await world.server.stop();
  restore(world.server, backup);
  await passDays(await world.server.start(), 2);
  expect(await sights(world)).toEqual(before);
});

test('the removal of a checkpoint frees the pictures that it alone needed, at once', async () => {
  let address;
  const world = await cluttered(async (early) => (address = await checkpoint(early, 'Cellar')));
  await world.host.call(`${world.ofDm}/sweeping`);
  expect(picturesIn(world.server.data)).toEqual(world.all);
  await world.host.call(`${address}/removal`);
  expect(picturesIn(world.server.data)).toEqual(world.needed);
});

test('a file that nothing names is given a day', async () => {
  const { server, icon } = await campaign();
  const stray = '0123456789abcdef.webp';
  copyFileSync(join(server.data, 'pictures', icon), join(server.data, 'pictures', stray));
  await passDays(server, 0.9);
  expect(picturesIn(server.data)).toContain(stray);
  await passDays(server, 0.2);
  expect(picturesIn(server.data)).not.toContain(stray);
});

test('the DM can sweep at once, which frees room and sends fresh views', async () => {
  const world = await cluttered();
  const { host, ofDm, player, playerSeat } = world;
  const tab = await player.sit(playerSeat);
  const before = await host.read(`${ofDm}/keeping`);
  expect((await host.call(`${ofDm}/sweeping`)).bytes).toBeLessThan(before.bytes);
  expect(picturesIn(world.server.data)).toEqual(world.needed);

  await tab.say('Still here.');
  expect(tab.view).toEqual((await player.sit(playerSeat)).view);
  expect((await host.get(`${ofDm}/images/${world.unused}`)).status).toBe(404);
  await host.read(`${ofDm}/images/${world.icon}`);
  expect(await canUndo(world)).toBe(false);
});

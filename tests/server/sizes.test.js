// The limits of a table, a map and texts, as they are met over the wire.

import { expect, test } from 'vitest';

import { asDm, campaign, sight } from './support/campaign.js';
import { evening } from './support/evening.js';
import { refusal } from './support/refusals.js';

const many = (length, make) => Array.from({ length }, (_, i) => make(i));
const spot = (i) => ({ x: i % 400, y: Math.floor(i / 400) });
const mapFile = (side, parts) =>
  Buffer.from(JSON.stringify({ resolution: { map_size: { x: side, y: side } }, ...parts }));

test('a map file with too much in it is refused by its limit, and changes nothing', async () => {
  const { host, dmSeat, ofDm } = await campaign();
  const before = await sight(host, dmSeat);
  const slash = ({ x, y }) => [
    { x, y },
    { x: x + 0.5, y: y + 0.25 },
  ];
  const files = [
    [mapFile(501, { line_of_sight: [] }), /500/],
    [
      mapFile(400, { line_of_sight: many(50_001, (i) => slash(spot(i))) }),
      /walls.*at most 50,?000/,
    ],
    [
      mapFile(400, { lights: many(2001, (i) => ({ position: spot(i), range: 2 })) }),
      /lights.*at most 2,?000/,
    ],
  ];
  for (const [file, limit] of files) {
    expect(await host.post(`${ofDm}/maps?name=a.dd2vtt`, file)).toMatchObject(refusal(400, limit));
  }
  expect(await sight(host, dmSeat)).toEqual(before);
});

test('a text may be as long as its limit, in characters of any size, and no longer', async () => {
  const world = await campaign();
  const texts = [
    [2000, (text) => ({ type: 'chat', text })],
    [60, (name) => ({ type: 'edit-table', name })],
    [15_000, (text) => ({ type: 'save-handout', title: 'Long', text })],
  ];
  for (const [limit, command] of texts) {
    await asDm(world, command('🎲'.repeat(limit)));
    const named = new RegExp(limit.toLocaleString('en').replace(',', ',?'));
    await expect(asDm(world, command('x'.repeat(limit + 1)))).rejects.toThrow(named);
  }
});

test('a scene that is too large is refused', async () => {
  const world = await campaign();
  const add = (columns, rows) => {
    const scene = { name: 'Vast', size: { columns, rows }, ambient: 'dark', walls: [], lights: [] };
    return asDm(world, { type: 'add-scene', scene });
  };
  await expect(add(2501, 1)).rejects.toThrow(/2,?500/);
  await expect(add(501, 500)).rejects.toThrow(/250,?000/);
});

test('a table takes 200 scenes and 2,000 creatures, and no more', async () => {
  const { host, dmSeat } = await evening();
  const dm = await host.sit(dmSeat);
  const cell = { name: 'Cell', size: { columns: 9, rows: 9 }, ambient: 'dark' };
  const addScene = { type: 'add-scene', scene: { ...cell, walls: [], lights: [] } };
  const scenes = [];
  while (scenes.length < 200) scenes.push((await dm.do(addScene)).made);
  await expect(dm.do(addScene)).rejects.toThrow(/at most 200 scenes/);

  const [first, ...others] = scenes;
  const place = (at) =>
    dm.do({ type: 'place-creature', scene: first, at, details: { name: 'Rat' } });
  const creatures = [];
  for (let i = 0; i < 20; i++)
    creatures.push((await place({ x: i % 5, y: Math.floor(i / 5) })).made);
  const copy = (scene) => dm.do({ type: 'copy-creatures', creatures, scene, to: { x: 0, y: 0 } });
  for (const scene of others.slice(0, 99)) await copy(scene);
  await expect(copy(others[99])).rejects.toThrow(/at most 2,?000 creatures/);
  await expect(place({ x: 8, y: 8 })).rejects.toThrow(/at most 2,?000 creatures/);
});

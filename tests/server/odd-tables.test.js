// Whatever play can make must come back from its archive.

import { expect, test } from 'vitest';

import { exported, imported, unzipped, zipped } from './support/archives.js';
import { addMap, campaign } from './support/campaign.js';

const warningsFor = async (world) => (await imported(world, await exported(world))).warnings;

test('a table where three fortunes were dropped on one square', async () => {
  const world = await campaign();
  const dm = await world.host.sit(world.dmSeat);
  const hero = { kind: 'creature', handle: world.hero };
  for (let drop = 0; drop < 3; drop++) {
    await dm.do({ type: 'add-goods', to: hero, goods: { coins: { cp: 1_000_000 } } });
    await dm.do({ type: 'move-goods', from: hero, to: { kind: 'ground' } });
  }
  expect(await warningsFor(world)).toEqual([]);
});

test('a table where a creature has taken a form that is larger than its map', async () => {
  const world = await campaign();
  const dm = await world.host.sit(world.dmSeat);
  const closet = { name: 'Closet', size: { columns: 2, rows: 2 }, ambient: 'bright' };
  const { made: scene } = await dm.do({
    type: 'add-scene',
    scene: { ...closet, walls: [], lights: [] },
  });
  const { made: creature } = await dm.do({
    type: 'place-creature',
    scene,
    at: { x: 0, y: 0 },
    details: { name: 'Druid' },
  });
  const block = await world.host.read('/api/compendium/monsters/roc');
  await dm.do({ type: 'transform', creature, block });
  expect(await warningsFor(world)).toEqual([]);
});

test('a table whose undo history alone is out of range loses only that', async () => {
  const world = await campaign();
  const dm = await world.host.sit(world.dmSeat);
  await dm.do({ type: 'remove-scene', scene: await addMap(world, 'Cellar') });
  const files = unzipped(await exported(world));
  const spoil = (line) => line.replaceAll('columns\\":10', 'columns\\":-1');
  const records = `${files['records.jsonl']}`.replaceAll(/.*"kind":"deed".*/g, spoil);

  const copy = await imported(world, zipped({ ...files, 'records.jsonl': records }));
  expect(copy.warnings).toEqual([expect.stringMatching(/undo history/)]);
  expect((await copy.host.sit(copy.dmSeat)).token('Hero')).toBeDefined();
});

test('an archive that is refused leaves alone one that is being imported', async () => {
  const world = await campaign();
  const files = unzipped(await exported(world));
  const manifest = JSON.parse(files['earshot.json']);
  manifest.checkpoints = Array(50).fill({ id: 'a', name: 'Many', taken: 0, automatic: false });
  const slow = zipped({
    ...files,
    'earshot.json': JSON.stringify(manifest),
    'checkpoints/a.jsonl': files['records.jsonl'],
  });

  let answer;
  const importing = world.host.post('/api/archives', slow).then((given) => (answer = given));
  while (!answer) await world.host.post('/api/archives', Buffer.from('Dear diary'));
  expect(await importing).toMatchObject({ status: 200, body: { warnings: [] } });
});

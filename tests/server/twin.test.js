// Two servers start from copies of one data folder, and in one of them the DM has a secret.

import { cpSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

import { exported } from './support/archives.js';
import { Browser, pathOf } from './support/browser.js';
import { checkpoint } from './support/campaign.js';
import { evening } from './support/evening.js';
import { png } from './support/png.js';
import { Server } from './support/server.js';

const lurker = readFileSync(new URL('../creatures/samples/2024.txt', import.meta.url));

const logQueries = [
  '',
  '?before=2',
  '?before=3',
  '?before=60',
  '?search=what',
  '?search=goblin',
  '?search=blind',
  '?search=goblin&before=30',
];

const keepingPosts = [
  'checkpoints',
  'checkpoints/1/return',
  'checkpoints/1/removal',
  'sweeping',
  'deletion',
  'recovery',
  'sign-outs',
];

/** A hero stands west of a wall that cuts the hall in two. */
async function prepare() {
  const world = await evening();
  const dm = await world.host.sit(world.dmSeat);
  const wall = { from: { x: 10_000, y: 0 }, to: { x: 10_000, y: 10_000 }, kind: 'wall' };
  const hall = { name: 'Hall', size: { columns: 10, rows: 5 }, ambient: 'bright' };
  const { made: scene } = await dm.do({
    type: 'add-scene',
    scene: { ...hall, walls: [wall], lights: [] },
  });
  const details = { name: 'Hero', side: 'party' };
  const { made } = await dm.do({ type: 'place-creature', scene, at: { x: 3, y: 2 }, details });
  await dm.do({ type: 'give-creature', creature: made, seat: world.playerSeat.seat });
  await world.server.stop();
  return { ...world, scene };
}

/** All that the player receives, apart from the clock, in an evening when the DM does `secret`. */
async function transcript(world, secret) {
  const server = new Server();
  cpSync(world.server.data, server.data, { recursive: true });
  await server.start();
  const host = new Browser(server, world.host.cookies);
  const player = new Browser(server, world.player.cookies);
  const dm = await host.sit(world.dmSeat);
  const tab = await player.sit(world.playerSeat);

  await secret({ ...world, dm, host });
  await dm.say('What do you do?');
  await tab.catchUp();
  const creature = Number(Object.entries(tab.view.tokens).find(([, token]) => token.sheet)[0]);
  await tab.do({ type: 'walk', creature, from: { x: 3, y: 2 }, to: { x: 4, y: 2 } }, 'walk');
  const handles = [1, 2, 3, 4, 5, 6];
  for (const creature of handles) {
    await tab.attempt({ type: 'edit-creature', creature, edit: {} }, `edit ${creature}`);
  }
  const seat = pathOf(world.playerSeat);
  const added = await player.post(`${seat}/creatures`, lurker);
  await tab.catchUp();
  const reloaded = await player.sit(world.playerSeat);

  const answers = await Promise.all([
    added,
    player.get('/api/home'),
    player.get('/api/site'),
    player.get('/api/attic'),
    player.get('/metrics'),
    player.post('/api/archives'),
    player.post('/api/sign-outs'),
    ...[seat, world.ofDm].flatMap((at) => [
      ...['archive', 'keeping'].map((route) => player.get(`${at}/${route}`)),
      ...keepingPosts.map((route) => player.post(`${at}/${route}`, { name: 'Mine' })),
    ]),
    player.get('/api/compendium'),
    player.get('/api/compendium/monsters/goblin'),
    player.get('/api/compendium/monsters/bog-lurker'),
    player.post(`${pathOf(world.dmSeat)}/creatures`, lurker),
    player.post('/api/links/open', { secret: world.invitation }),
    player.post('/api/join', { secret: world.invitation, name: 'Other', character: 'Goblin' }),
    player.post('/api/tables', { name: 'Mine' }),
    player.post(`${seat}/links`, {}),
    player.post(`${seat}/maps`, {}),
    ...handles.map((handle) => player.get(`${seat}/pictures/${handle}`)),
    ...handles.map((handle) => player.get(`${seat}/pictures/${handle}/0/0/0`)),
    player.get(`${seat}/imports/lair`),
    ...logQueries.map((query) => player.get(`${seat}/log${query}`)),
    player.get(`${pathOf(world.dmSeat)}/log`),
    player.get(`${seat}/shelves`),
    player.get(`${pathOf(world.dmSeat)}/shelves`),
    ...handles.map((handle) => player.get(`${seat}/exports/${handle}`)),
    ...handles.map((handle) => player.get(`${pathOf(world.dmSeat)}/exports/${handle}`)),
    ...handles.map((handle) => player.get(`${pathOf(world.dmSeat)}/pictures/${handle}`)),
  ]);
  const frames = [...tab.frames, ...reloaded.frames];
  const timeless = (text) => text.replaceAll(/"time":\d+/g, '"time":0');
  return {
    answers: answers.map((answer) => timeless(JSON.stringify(answer))),
    frames: frames.map(timeless),
  };
}

const goblinAt =
  (x, veiled) =>
  ({ dm, scene }) =>
    dm.do({ type: 'place-creature', scene, at: { x, y: 0 }, details: { name: 'Goblin', veiled } });

const secrets = {
  'a goblin behind the wall': goblinAt(6, false),
  'a veiled goblin in the open': goblinAt(2, true),
  'a blind roll': ({ dm }) => dm.say('/blind 1d20'),
  'more than a page of secret rolls': async ({ dm }) => {
    for (let roll = 0; roll < 55; roll++) await dm.say('/blind 1d20 # Goblin');
  },
  'a hidden trap': ({ dm, scene }) => {
    const look = { type: 'hazard', name: 'Goblin snare', columns: 1, rows: 1, state: 'armed' };
    const fixture = { at: { x: 7000, y: 7000 }, look, trap: { find_dc: 15, impact: {} } };
    return dm.do({ type: 'place-fixture', scene, fixture });
  },
  'a map for later': ({ host, dmSeat }) =>
    host.call(`${pathOf(dmSeat)}/maps?name=lair.png&ticket=lair`, png()),
  'a monster for later': ({ host, dmSeat }) => host.call(`${pathOf(dmSeat)}/creatures`, lurker),
  'another table': ({ host }) => host.call('/api/tables', { name: 'Other group' }),
  'a checkpoint': (world) => checkpoint(world, 'Before the goblin'),
  'a checkpoint that is removed': async (world) =>
    world.host.call(`${await checkpoint(world, 'Goblin')}/removal`),
  'an export': exported,
  'a sign-out at another table': async ({ host }) =>
    host.call(`${pathOf(await host.call('/api/tables', { name: 'Other group' }))}/sign-outs`),
  'an import of this table': async (world) =>
    world.host.call('/api/archives', await exported(world)),
  'the deletion and recovery of another table': async ({ host }) => {
    const other = pathOf(await host.call('/api/tables', { name: 'Other group' }));
    for (const route of ['deletion', 'recovery', 'deletion']) await host.call(`${other}/${route}`);
  },
};
const nothing = () => {};

test.each(Object.keys(secrets))('a player receives the same bytes despite %s', async (name) => {
  const world = await prepare();
  expect(await transcript(world, secrets[name])).toEqual(await transcript(world, nothing));
});

// A return and a sweeping are no secret, but what they undo or clear away is.
const afterwards = {
  'a return': (name, secret) => async (world) => {
    const address = await checkpoint(world, name);
    await secret(world);
    await world.host.call(`${address}/return`);
  },
  'a sweeping': (_, secret) => async (world) => {
    await secret(world);
    await world.host.call(`${world.ofDm}/sweeping`);
  },
};

async function hiddenThings(world) {
  for (const name of Object.keys(secrets).filter((it) => /goblin|trap|for later/.test(it))) {
    await secrets[name](world);
  }
}

test.each(Object.keys(afterwards))('%s tells a player nothing of what was hidden', async (name) => {
  const world = await prepare();
  const plain = await transcript(world, afterwards[name]('Start', nothing));
  expect(await transcript(world, afterwards[name]('Before the goblins', hiddenThings))).toEqual(
    plain,
  );
});

test('a return tells a player nothing of what its checkpoint hides', async () => {
  const world = await prepare();
  const returning = afterwards['a return']('Start', nothing);
  const hiding = (it) => hiddenThings(it).then(() => returning(it));
  expect(await transcript(world, hiding)).toEqual(await transcript(world, returning));
});

test("a line that is no secret does change a player's search of the log", async () => {
  const world = await prepare();
  const found = async (text) =>
    (await transcript(world, ({ dm }) => dm.say(text))).answers.filter((answer) =>
      answer.includes('A goblin!'),
    ).length;
  expect(await found('A goblin!')).toBeGreaterThan(1);
  expect(await found('/blind 1d20 # A goblin!')).toBe(0);
});

test('a goblin in plain sight does change the bytes', async () => {
  const world = await prepare();
  const seen = await transcript(world, goblinAt(2, false));
  expect(seen.frames.join()).toContain('Goblin');
  expect(seen).not.toEqual(await transcript(world, nothing));
});

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

import { exported, unzipped } from './support/archives.js';
import { Browser, pathOf } from './support/browser.js';
import { asDm, campaign, checkpoint, sights } from './support/campaign.js';
import { picturesIn } from './support/data.js';
import { evening } from './support/evening.js';
import { png } from './support/png.js';

test('a roll that is sent again is not rolled again', async () => {
  const { player, playerSeat } = await evening();
  const tab = await player.sit(playerSeat);
  const first = await tab.say('/r 100d6', 'once');
  expect(await tab.say('/r 100d6', 'once')).toEqual(first);
  const rolls = Object.values(tab.view.log).filter((line) => line.event.type === 'roll');
  expect(rolls).toHaveLength(1);
  const faces = new Set(rolls[0].event.result.terms[0].dice.map((die) => die.face));
  expect([...faces].sort()).toEqual([1, 2, 3, 4, 5, 6]);
});

test('a commit that fails is refused, heard by nobody and rolled back', async () => {
  const { server, host, dmSeat, player, playerSeat } = await evening();
  const [dm, tab] = [await host.sit(dmSeat), await player.sit(playerSeat)];
  await dm.say('Before.');

  server.limitFileSize(0);
  expect(await dm.attempt({ type: 'chat', text: 'Lost.' }, 'retried')).toMatchObject({
    type: 'refused',
    reason: 'The server could not save that, so nothing changed: disk I/O error.',
  });
  expect((await player.sit(playerSeat)).talk).toEqual(['Before.']);

  server.limitFileSize('unlimited');
  await dm.say('After.', 'retried');
  await tab.catchUp();
  expect(tab.talk).toEqual(['Before.', 'After.']);
  expect(tab.frames.join()).not.toContain('Lost.');
  expect(tab.view).toEqual((await player.sit(playerSeat)).view);
  const sequences = tab.messages.flatMap((message) => message.sequence ?? []);
  expect(sequences).toEqual(sequences.map((_, i) => sequences[0] + i));
});

test('a seat, a table or a map that cannot be saved leaves nothing behind', async () => {
  const { server, host, dmSeat, invitation } = await evening();
  const [home, { view }] = [await host.home(), await host.sit(dmSeat)];
  const late = new Browser(server);
  const upload = () => host.post(`${pathOf(dmSeat)}/maps?name=a.png`, png());

  server.limitFileSize(0);
  const answers = [
    await late.post('/api/join', { secret: invitation, name: 'Late' }),
    await host.post('/api/tables', { name: 'Another' }),
    await upload(),
  ];
  server.limitFileSize(20_000); // Room for the picture, and none for its commit.
  answers.push(await upload());

  for (const { body } of answers) expect(body.reason).toMatch(/^The server could not save/);
  expect(answers.slice(2).map(({ body }) => /picture/.test(body.reason))).toEqual([true, false]);
  expect(late.cookies.size).toBe(0);
  expect(await host.home()).toEqual(home);
  expect((await host.sit(dmSeat)).view).toEqual(view);
  expect(readdirSync(join(server.data, 'pictures'))).toEqual([]);
});

test('on a full disk a table can be read and exported, and is kept as it was until there is room', async () => {
  const world = await campaign();
  const { server, host, ofDm } = world;
  const address = await checkpoint(world, 'Before');
  await asDm(world, { type: 'remove-creature', creature: world.hero });
  const state = async () => ({
    sights: await sights(world),
    keeping: await host.read(`${ofDm}/keeping`),
    home: await host.home(),
    files: unzipped(await exported(world)),
    pictures: picturesIn(server.data),
  });
  const before = await state();
  const changes = [
    [`${ofDm}/checkpoints`, { name: 'Another' }],
    [`${address}/return`],
    [`${address}/removal`],
    [`${ofDm}/sweeping`],
    ['/api/archives', await exported(world)],
    [`${ofDm}/deletion`],
  ];

  const dm = await host.sit(world.dmSeat);
  for (const room of [0, 20_000]) {
    server.limitFileSize(room);
    for (const [path, body] of changes) {
      expect((await host.post(path, body)).body.reason, path).toMatch(/could not save/);
    }
    expect(await state()).toEqual(before);
  }
  server.limitFileSize('unlimited');
  await dm.say('There is room again.');
  for (const [path, body] of changes) await host.call(path, body);
});

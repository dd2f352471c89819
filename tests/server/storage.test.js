import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

import { Browser, pathOf } from './support/browser.js';
import { evening } from './support/evening.js';
import { png } from './support/png.js';

test('kill -9 in the middle of play loses nothing acknowledged, and does nothing twice', async () => {
  const { server, player, playerSeat } = await evening();
  const said = [];
  for (let round = 0; round < 4; round++) {
    const lines = Array.from({ length: 20 }, (_, i) => `Round ${round}, line ${i}`);
    const tab = await player.sit(playerSeat);
    const answers = lines.map((line) => tab.say(line, line));
    const settled = Promise.allSettled(answers);
    await answers[round * 3];
    await server.stop('SIGKILL');
    const acknowledged = (await settled).flatMap(({ value }) => value?.id ?? []);

    await server.start();
    const again = await player.sit(playerSeat);
    expect(again.talk).toEqual(expect.arrayContaining(acknowledged));
    await Promise.all(lines.map((line) => again.say(line, line)));
    said.push(...lines);
    expect(again.talk).toEqual(said);
  }
});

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

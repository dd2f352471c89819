import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

import { Browser, pathOf } from './support/browser.js';
import { evening } from './support/evening.js';
import { earshot, Server } from './support/server.js';

const pathTo = (name) => fileURLToPath(new URL(`../creatures/samples/${name}`, import.meta.url));
const sample = (name) => readFileSync(pathTo(name));
const namesIn = (tab) => Object.values(tab.view.library).map((entry) => entry.summary.name);

test('anyone may have the compendium, and is not sent it twice', async () => {
  const stranger = new Browser(await new Server().start());
  const { body, headers } = await stranger.get('/api/compendium');
  expect(body.monsters.goblin).toEqual({
    name: 'Goblin',
    icon: 'goblin-head',
    size: 'small',
    kind: 'humanoid',
    challenge: '1/4',
  });
  expect(body.spells.map((spell) => spell.id)).toContain('fireball');
  expect(body.characters).toHaveLength(6);
  const again = stranger.begin('GET', '/api/compendium', { 'if-none-match': headers.etag }).end();
  expect((await new Promise((resolve) => again.on('response', resolve))).statusCode).toBe(304);

  const goblin = await stranger.get('/api/compendium/monsters/goblin');
  expect(goblin.body.statistics.overrides).toMatchObject({ armour_class: 15, max_hit_points: 7 });
  expect((await stranger.get('/api/compendium/monsters/newt')).status).toBe(404);
});

test('a pasted stat block joins the library with its warnings, and survives kill -9', async () => {
  const { server, host, dmSeat } = await evening();
  const { creatures } = await host.call(`${pathOf(dmSeat)}/creatures`, sample('2024.txt'));
  expect(creatures).toMatchObject([
    { name: 'Bog Lurker', warnings: [expect.stringContaining('Mud Walker')] },
  ]);
  await server.stop('SIGKILL');
  await server.start();
  const { view } = await host.sit(dmSeat);
  expect(view.library[creatures[0].entry].summary).toMatchObject({ name: 'Bog Lurker' });
});

test('a player adds a character of their own, and a screen adds nothing', async () => {
  const { server, host, dmSeat, player, playerSeat } = await evening();
  await host.call(`${pathOf(dmSeat)}/creatures`, sample('2014.md'));
  await player.call(`${pathOf(playerSeat)}/creatures`, sample('foundry-character.json'));
  const screen = new Browser(server);
  const { seat } = await screen.open((await host.call(`${pathOf(dmSeat)}/screens`, {})).secret);
  expect((await screen.post(`${pathOf(seat)}/creatures`, sample('2014.md'))).status).toBe(403);
  expect((await player.post(`${pathOf(dmSeat)}/creatures`, sample('2014.md'))).status).toBe(404);

  expect(namesIn(await player.sit(playerSeat))).toEqual(['Tamsin']);
  expect(namesIn(await host.sit(dmSeat))).toEqual(['Bog Lurker', 'Tamsin']);
});

test('what is not a creature, or is too much for a player, is refused and adds nothing', async () => {
  const { player, playerSeat } = await evening();
  const path = `${pathOf(playerSeat)}/creatures`;
  expect(await player.post(path, Buffer.from('Dear diary'))).toMatchObject({
    status: 400,
    body: { reason: expect.stringContaining('no stat block') },
  });
  const eleven = Buffer.concat(Array.from({ length: 11 }, () => sample('2024.txt')));
  expect((await player.post(path, eleven)).status).toBe(400);
  const large = player.begin('POST', path, { 'content-length': '2000001' });
  large.flushHeaders();
  expect((await player.answerTo(large)).status).toBe(413);
  large.destroy();
  expect(namesIn(await player.sit(playerSeat))).toEqual([]);
});

test('creature inspect describes a creature, and names what is wrong with a file', () => {
  const inspect = (...rest) => earshot('creature', 'inspect', ...rest);
  expect(inspect(pathTo('2014.md')).stdout).toMatch(/Bite \+5, 2d6\+3 piercing plus 1d6 poison/);
  expect(JSON.parse(inspect(pathTo('foundry-character.json'), '--json').stdout)).toEqual([
    {
      name: 'Tamsin',
      size: 'medium',
      ac: 19,
      hp: 27,
      speed: 25,
      abilities: { str: 16, dex: 17, con: 14, int: 10, wis: 12, cha: 8 },
      skills: { arcana: 1, athletics: 5 },
      senses: { darkvision: 60 },
      attacks: [
        { name: 'Mace +1', bonus: 6, damage: [{ formula: '1d6+4', type: 'bludgeoning' }] },
        { name: 'Flail', bonus: 3, damage: [{ formula: '1d8+3', type: 'bludgeoning' }] },
      ],
      warnings: [expect.stringContaining('Lucky Charm')],
    },
  ]);
  expect(inspect(fileURLToPath(new URL('../../LICENSE', import.meta.url)))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no stat block'),
  });
});

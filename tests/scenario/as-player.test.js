// `earshot scenario --as ID` prints what the player of one creature is sent.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

import { earshot, scratch } from '../server/support/server.js';

const ann = { id: 'ann', at: [4, 2] };
const gob = { id: 'gob', side: 'enemy', at: [9, 2] };
const twoRooms = {
  size: [12, 6],
  walls: [
    { from: [6, 0], to: [6, 2] },
    { from: [6, 2], to: [6, 3], kind: 'door', id: 'door' },
    { from: [6, 3], to: [6, 6] },
  ],
};

function playAs(id, scenarios, ...flags) {
  const file = join(scratch(), 'cases.json');
  writeFileSync(file, JSON.stringify(scenarios));
  return { file, ...earshot('scenario', file, '--as', id, ...flags) };
}

function sentTo(id, creatures, steps = [], scene = twoRooms) {
  const { status, stdout, stderr } = playAs(id, { scene, creatures, steps });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

const messagesIn = (output) => output.trimEnd().split('\n').map(JSON.parse);
const typesIn = (output) => messagesIn(output).map((message) => message.type);
const firstView = (output) => messagesIn(output)[0].view;
const namesIn = (view) => Object.values(view.tokens).map((token) => token.name);

test('a player gets a view, patches, and answers to its own steps alone', () => {
  const steps = [
    { do: 'look', who: 'ann', target: 'gob', expect: { awareness: 'seen' } },
    { do: 'sheet', who: 'ann' },
    { do: 'view', who: 'gob' },
    { do: 'move', who: 'gob', path: [[8, 2]] },
    { do: 'move', who: 'ann', path: [[5, 2]] },
    { do: 'door', who: 'ann', id: 'door' },
    { do: 'condition', who: 'ann', name: 'prone' },
  ];
  const output = sentTo('ann', [ann, gob], steps);
  expect(typesIn(output)).toEqual(['view', 'patch', 'patch', 'done', 'patch', 'done', 'patch']);
  expect(namesIn(firstView(output))).toEqual(['ann']);
  expect(messagesIn(output)[4].beats[0].tokens).toMatchObject({ 3: { name: 'gob' } });
  expect(sentTo('ann', [ann, gob], steps)).toBe(output);
});

test("a player's limits hold: a door across the room stays shut", () => {
  const output = sentTo('ann', [{ ...ann, at: [1, 2] }], [{ do: 'door', who: 'ann', id: 'door' }]);
  expect(messagesIn(output).slice(1)).toEqual([
    { type: 'refused', id: '1', reason: 'Your character must be next to the door.' },
  ]);
});

test('a move that pauses for a discovery goes on to its end', () => {
  const path = [2, 3, 4, 5, 6].map((x) => [x, 1]);
  const creatures = [
    { ...ann, at: [1, 1] },
    { ...gob, at: [16, 1] },
  ];
  const dark = { size: [20, 3], ambient: 'dark' };
  const output = sentTo('ann', creatures, [{ do: 'move', who: 'ann', path }], dark);
  expect(typesIn(output)).toEqual(['view', 'patch', 'done', 'patch', 'done']);
  expect(output).toContain('ann notices someone.');
  expect(output).toContain('"at":{"x":6,"y":1}');
});

test('a player points out a creature, and dismisses a marker, by its own handles', () => {
  const steps = [
    { do: 'act', who: 'ann', action: 'point-out', target: 'gob' },
    { do: 'hide', who: 'gob', dice: [20] },
    { do: 'dismiss', who: 'ann', at: [7, 2] },
  ];
  const output = sentTo('ann', [ann, { ...gob, at: [7, 2] }], steps);
  expect(typesIn(output)).toEqual(['view', 'patch', 'done', 'patch', 'patch', 'done']);
});

test('a player makes its own choice at 0 hit points, and takes its own last action', () => {
  const steps = [
    { do: 'damage', who: 'ann', amount: 20, choice: 'blaze' },
    { do: 'attack', who: 'ann', target: 'gob', dice: [2, 1, 1] },
  ];
  const creatures = [ann, { ...gob, at: [5, 2] }];
  const { stdout } = playAs('ann', { ruleset: 'realms', scene: twoRooms, creatures, steps });
  expect(typesIn(stdout)).toEqual(['view', 'patch', 'patch', 'done', 'patch', 'done']);
  expect(stdout).toMatch(/Blaze of glory[^]*a critical hit[^]*ann dies/);
});

test('a hider that only a friend sees changes no byte, until the door is opened', () => {
  const party = [ann, { id: 'bob', at: [11, 5] }];
  const withHider = [{ ...gob, stealth: 25 }, ...party];
  const sneak = { do: 'move', who: 'gob', path: [[8, 2]] };
  const step = { do: 'move', who: 'ann', path: [[5, 2]] };
  const open = { do: 'door', who: 'ann', id: 'door' };
  expect(sentTo('ann', withHider, [sneak, step])).toBe(sentTo('ann', party, [step]));
  expect(sentTo('ann', withHider, [sneak, step, open])).not.toBe(
    sentTo('ann', party, [step, open]),
  );
});

test('a gargoyle in disguise is sent as the statue that it passes for', () => {
  const thing = { id: 'thing', side: 'enemy', at: [2, 2] };
  const gargoyle = { ...thing, name: 'Gargoyle', disguise: { name: 'Statue', object: true } };
  const statue = sentTo('ann', [ann, { ...thing, name: 'Statue', object: true }]);
  expect(sentTo('ann', [ann, gargoyle])).toBe(statue);
  expect(sentTo('ann', [ann, { ...thing, name: 'Statue' }])).not.toBe(statue);
});

test('a shown name is sent in place of the true one', () => {
  const output = sentTo('ann', [ann, { ...gob, at: [2, 2], shown_name: 'Beggar' }]);
  expect(namesIn(firstView(output)).sort()).toEqual(['Beggar', 'ann']);
  expect(output).not.toContain('gob');
});

test('an idle goblin behind the door is a stirring, and one that is not is a marker', () => {
  expect(firstView(sentTo('ann', [ann, { ...gob, idle: true }]))).toMatchObject({
    markers: expect.toSatisfy((markers) => Object.keys(markers).length === 0),
    stirrings: [{ text: 'Something stirs beyond the door' }],
  });
  const view = firstView(sentTo('ann', [ann, gob]));
  expect(Object.values(view.markers)).toMatchObject([{ kind: 'located' }]);
  expect(view.stirrings).toEqual([]);
});

test('a friend shows through a wall, unless it has gone off alone', () => {
  const bob = { id: 'bob', at: [11, 5] };
  expect(namesIn(firstView(sentTo('ann', [ann, bob])))).toEqual(['ann', 'bob']);
  expect(namesIn(firstView(sentTo('ann', [ann, { ...bob, alone: true }])))).toEqual(['ann']);
});

test("an enemy's player has that creature's eyes, and not the party's", () => {
  const view = firstView(sentTo('gob', [ann, gob]));
  expect(Object.values(view.tokens)).toMatchObject([
    { name: 'ann', out_of_sight: true },
    { name: 'gob', sheet: {} },
  ]);
});

test('an unknown id is named with those that there are, and the other scenarios are played', () => {
  const cave = { name: 'cave', scene: twoRooms, creatures: [ann, gob] };
  const { file, status, stdout, stderr } = playAs('bob', [
    cave,
    { ...cave, creatures: [{ ...ann, id: 'bob' }] },
  ]);
  expect(stderr).toBe(
    `earshot: ${file}: "cave": --as names no creature: "bob". Its ids: ann, gob.\n`,
  );
  expect(typesIn(stdout)).toEqual(['view']);
  expect(status).toBe(1);
});

test('--as and --json do not go together', () => {
  const { status, stderr } = playAs('ann', { scene: twoRooms, creatures: [ann] }, '--json');
  expect(status).not.toBe(0);
  expect(stderr).toMatch(/excludes/);
});

test.each([
  [{ alone: true }, /"alone" is for a member of the party/],
  [{ disguise: { name: '' } }, /"disguise.name" cannot be empty/],
  [{ disguise: { name: 'Statue', dc: -1 } }, /"disguise": A DC must be/],
])('a mistake in how a creature looks is named (%#)', (keys, cause) => {
  const scenario = { scene: twoRooms, creatures: [ann, { ...gob, ...keys }] };
  expect(playAs('ann', scenario).stderr).toMatch(cause);
});

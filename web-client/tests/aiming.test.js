import { expect, test } from 'vitest';
import { dm, fakeTable, scene, token } from './fake-table';

const tokens = { 1: token('Ogre', 4, 4, { span: 2 }) };
const markers = { 2: { kind: 'located', place: { at: { x: 9, y: 9 }, span: 1 } } };
const peek = { action: 'peek', aim: 'square-beside' };
const pointOut = { action: 'point-out', aim: 'target' };

test.each([
  ['a square beside a large creature', peek, [6, 5], [{ square: { x: 6, y: 5 } }]],
  ['a square at its corner', peek, [6, 6], []],
  ['a marker', pointOut, [9, 9], [{ target: 2 }]],
  ['bare floor', pointOut, [8, 9], []],
])('an action that waits for its aim is given %s', (_, offer, [x, y], aims) => {
  const { toolbox, server } = fakeTable({ tokens, markers });
  toolbox.act([1], offer);
  expect(server.commands).toEqual([]);
  toolbox.click({ x: x + 0.5, y: y + 0.5 });
  const act = { type: 'act', creature: 1, action: offer.action };
  expect(server.commands).toEqual(aims.map((aim) => ({ ...act, ...aim })));
  expect(toolbox.name).toBe('select');
});

const foes = { ...tokens, 3: token('Wolf', 7, 4), 4: token('Bat', 8, 4), 5: token('Rat', 1, 1) };
const sword = { action: 'sword', kind: 'attack', cost: 'attack', aim: 'foe', targets: 1 };
const slots = [
  { level: 1, targets: 2 },
  { level: 2, targets: 3 },
];
const bless = { action: 'bless', aim: 'target', targets: 2, slots };
const missile = { ...bless, action: 'missile', darts: true };
const [ogre, wolf, bat, floor] = [
  [4, 4],
  [7, 4],
  [8, 4],
  [2, 7],
];

test.each([
  ['an attack on a square', sword, {}, [floor], [{ square: { x: 2, y: 7 } }]],
  ['no attack on its own user', sword, {}, [ogre], []],
  ['nothing before its last target', bless, {}, [wolf], []],
  ['its targets past a slip', bless, {}, [wolf, floor, ogre], [{ target: 3, more_targets: [1] }]],
  ['no target that was taken back', bless, {}, [wolf, wolf, bat, ogre], [{ target: 4 }]],
  [
    'a dart more at a higher level',
    missile,
    { level: 2 },
    [wolf, wolf, bat],
    [{ level: 2, target: 3, more_targets: [3, 4] }],
  ],
])('aiming sends %s', (_, offer, plan, clicks, sent) => {
  const { toolbox, server } = fakeTable({ tokens: foes });
  toolbox.act([1], offer, plan);
  for (const [x, y] of clicks) toolbox.click({ x: x + 0.5, y: y + 0.5 });
  expect(server.commands).toMatchObject(sent);
});

test.each([
  ['a sphere to a corner', { range: 60, area: { figure: 'sphere', size: 20 } }, [3, 8]],
  ['a cube of 4 squares to a corner', { range: 60, area: { figure: 'cube', size: 20 } }, [3, 8]],
  ['a cube of 3 to a centre', { range: 60, area: { figure: 'cube', size: 15 } }, [3.5, 7.5]],
  ['a cone hardly at all', { area: { figure: 'cone', size: 15 } }, [3.25, 7.75]],
])('aiming snaps %s', (_, power, [x, y]) => {
  const { toolbox, server } = fakeTable({ tokens });
  toolbox.act([1], { action: 'spell', aim: 'point' }, { power });
  toolbox.click({ x: 3.3, y: 7.8 });
  expect(server.commands).toMatchObject([{ point: { x: x * 2000, y: y * 2000 } }]);
});

test('several creatures act by one command, which uses up the real die', () => {
  const { toolbox, server, board } = fakeTable({ tokens: foes });
  board.actions.realDice = [17, null];
  toolbox.act([1, 5], { action: 'hide' });
  toolbox.act([1], { action: 'hide' });
  expect(server.commands).toEqual([
    { type: 'act', creature: 1, group: [5], action: 'hide', faces: [17] },
    { type: 'act', creature: 1, action: 'hide' },
  ]);
});

test.each([
  [1, 'hurt', 'aim'],
  [1, 'down', 'select'],
  [0, 'hurt', 'select'],
])('with %i attacks left and the target %s, the tool is %s', async (attacks, health, tool) => {
  const { toolbox, server } = fakeTable({ tokens: foes });
  toolbox.act([1], sword);
  toolbox.click({ x: 7.5, y: 4.5 });
  const attacker = { ...foes[1], sheet: { budget: { attacks } } };
  server.patch({ tokens: { 1: attacker, 3: { ...foes[3], health } } });
  await server.answer();
  expect(toolbox.name).toBe(tool);
});

test('only the DM can let a refused action through, and is offered that once', async () => {
  const [forDm, forPlayer] = [fakeTable({ seat: dm, tokens }), fakeTable({ tokens })];
  for (const { toolbox, server } of [forDm, forPlayer]) {
    toolbox.act([1], { action: 'dash' });
    await server.answer({ type: 'refused', reason: 'It is not its turn.' });
  }
  expect(forPlayer.session.toasts.shown[0].remedy).toBeUndefined();
  forDm.session.toasts.shown[0].remedy.run();
  expect(forDm.server.commands[1]).toMatchObject({ action: 'dash', ruling: { regardless: true } });
  await forDm.server.answer({ type: 'refused', reason: 'It is dead.' });
  expect(forDm.session.toasts.shown[1].remedy).toBeUndefined();
});

const scenes = { [scene]: { size: { columns: 1, rows: 1 }, form: 'stage' } };

test.each([
  ['an attack takes a portrait', sword, [3], { target: 3 }],
  ['a spell takes all its targets', bless, [3, 4], { target: 3, more_targets: [4] }],
  ['a square needs no aiming', { action: 'step', aim: 'square' }, [], { square: { x: 0, y: 0 } }],
])('on a stage %s', (_, offer, portraits, aim) => {
  const { toolbox, server } = fakeTable({ tokens: foes, scenes });
  toolbox.act([1], offer);
  for (const creature of portraits) toolbox.pick(creature);
  expect(server.commands).toMatchObject([aim]);
});

test('on a stage an area catches those who are picked, once that is confirmed', () => {
  const { toolbox, server } = fakeTable({ tokens: foes, scenes });
  toolbox.act([1], { action: 'fireball', aim: 'point' });
  for (const creature of [3, 4, 5, 4]) toolbox.pick(creature);
  expect(server.commands).toEqual([]);
  void toolbox.finish(toolbox.aiming.prospect);
  expect(server.commands).toMatchObject([{ target: 3, more_targets: [5] }]);
});

import { expect, test } from 'vitest';
import { Aiming } from '../src/fight/aiming.svelte';
import { pinned } from '../src/fight/offers';
import { figureOf, withoutMounts } from '../src/fight/riding';
import { stretchesOf } from '../src/map/pieces/motions';
import { Stepper } from '../src/tools/stepper';
import { creatureAt } from '../src/tools/things';
import { dm, fakeTable, gesture, token } from './fake-table';

const [brenna, horse] = [1, 2];
const at = (x, y, more) => ({ at: { x, y }, reach: 0.2, shift: false, alt: false, ...more });
const steed = (more) => ({
  ...token('Horse', 6, 2, { span: 2, commanded: false }),
  size: 'large',
  side: 'ally',
  ...more,
});
const afoot = { ...token('Brenna', 2, 2), size: 'medium' };
const inSaddle = { ...token('Brenna', 6, 2, { span: 2 }), size: 'medium', mounted: true };
const settled = () => new Promise((resume) => process.nextTick(resume));

test('a rider and its mount can each be picked', () => {
  const { store } = fakeTable({ tokens: { [brenna]: inSaddle, [horse]: steed() } });
  for (const creature of [brenna, horse]) {
    expect(creatureAt(store.view, figureOf(store.view, creature).at).handle).toBe(creature);
  }
  expect(withoutMounts(store.view, [horse, brenna])).toEqual([brenna]);
  expect(withoutMounts(store.view, [horse])).toEqual([horse]);
});

test('a drop on a steed walks to its nearest side, and then mounts', async () => {
  const { toolbox, board, server } = fakeTable({ tokens: { [brenna]: afoot, [horse]: steed() } });
  toolbox.tool.down(at(2.5, 2.5));
  toolbox.tool.move(at(6.5, 2.5));
  expect(board.sketch.errand.label).toBe('Mount');
  toolbox.tool.up(at(6.5, 2.5));
  for (const { id, query } of server.requests.filter(({ query }) => query?.type === 'find-route')) {
    const length = 5 * (query.to.x - 2 + Math.abs(query.to.y - 2));
    server.receive({ type: 'done', id, finding: { type: 'route', squares: [query.to], length } });
  }
  await settled();
  const beside = { x: 5, y: 2 };
  expect(server.commands).toEqual([
    { type: 'walk', creature: brenna, from: { x: 2, y: 2 }, to: beside },
  ]);
  server.patch({ tokens: { [brenna]: { ...afoot, place: { ...afoot.place, at: beside } } } });
  await server.answer();
  expect(server.commands[1]).toEqual({
    type: 'act',
    creature: brenna,
    action: 'mount',
    target: horse,
  });
});

test.each([
  ['an enemy', { side: 'enemy' }],
  ['a creature of its own size', { size: 'medium' }],
  ['a statue', { object: true }],
  ['a dead horse', { conditions: ['dead'] }],
])('a drop on %s is a plain walk', (_, unlike) => {
  const { toolbox, server } = fakeTable({ tokens: { [brenna]: afoot, [horse]: steed(unlike) } });
  gesture(toolbox, at(2.5, 2.5), at(6.5, 2.5));
  expect(server.commands).toMatchObject([{ type: 'walk', to: { x: 6, y: 2 } }]);
});

test('a player who drags the mount walks its rider', () => {
  const { toolbox, server } = fakeTable({ tokens: { [brenna]: inSaddle, [horse]: steed() } });
  gesture(toolbox, at(6.5, 3.5), at(9.5, 3.5));
  expect(server.commands).toEqual([
    { type: 'walk', creature: brenna, from: { x: 6, y: 2 }, to: { x: 9, y: 2 } },
  ]);
});

test('a pair that is selected together takes one step', () => {
  const tokens = { [brenna]: inSaddle, [horse]: steed({ sheet: {} }) };
  const { board, server } = fakeTable({ seat: dm, tokens });
  board.select([horse, brenna]);
  void new Stepper(board).step({ x: 0, y: 1 });
  expect(server.commands).toMatchObject([{ type: 'walk', creature: brenna, to: { x: 6, y: 3 } }]);
});

test('Shift or the switch asks for a route and a walk at half speed', () => {
  const { toolbox, board, server } = fakeTable({ tokens: { [brenna]: afoot } });
  gesture(toolbox, at(2.5, 2.5), at(4.5, 2.5, { shift: true }));
  expect(server.requests[0].query).toMatchObject({ type: 'find-route', slow: true });
  gesture(toolbox, at(2.5, 2.5), at(4.5, 2.5));
  board.slow = true;
  void new Stepper(board).step({ x: 1, y: 0 });
  expect(server.commands.map(({ slow }) => slow)).toEqual([true, undefined, true]);
});

test('the bar has the reins, and leaves flasks and improvised blows in the tray', () => {
  const offers = [
    { action: 'longsword', kind: 'attack', aim: 'foe' },
    { action: 'improvised', kind: 'attack', aim: 'foe' },
    { action: 'acid', kind: 'item', aim: 'foe' },
    ...['dash', 'hold-breath', 'dismount', 'spur'].map((action) => ({ action, kind: 'action' })),
  ];
  const bar = pinned(offers, { sheet: { budget: {} } }, [], []);
  expect(bar.map(({ action }) => action)).toEqual(['longsword', 'spur', 'dismount']);
});

test('a spill lies around the pointer', () => {
  const { board } = fakeTable({ tokens: { [brenna]: afoot } });
  const aiming = new Aiming(board, [brenna], { action: 'bearings', aim: 'square', span: 2 }, {});
  aiming.at = { x: 4.9, y: 3.2 };
  expect(aiming.prospect.square).toEqual({ x: 4, y: 2 });
});

test('a route falls into stretches that share their ends', () => {
  const spots = [0, 1, 2, 3, 4].map((x) => ({ x, y: 0 }));
  const stretches = stretchesOf(spots, ['walk', 'jump', 'jump', 'swim']);
  expect(stretches.map(({ motion, spots }) => [motion, spots.map(({ x }) => x)])).toEqual([
    ['walk', [0, 1]],
    ['jump', [1, 2, 3]],
    ['swim', [3, 4]],
  ]);
});

import { beforeEach, expect, test, vi } from 'vitest';
import { stepMs } from '../src/store/playback.svelte';
import { fakeTable, scene, token } from './fake-table';

beforeEach(() => void vi.useFakeTimers());

const brennaAt = (x) => ({ tokens: { 1: token('Brenna', x, 0) } });
const narration = (text, more) => ({ time: 0, event: { type: 'narration', text, ...more } });

test('a beat adds, replaces and removes entries, and shares the rest', () => {
  const { store, server } = fakeTable({ markers: { a: 1, b: 2, c: 3 }, ...brennaAt(0) });
  const before = store.view;
  server.patch({ markers: { a: null, b: 4, d: 5 } });
  expect(store.view.markers).toEqual({ b: 4, c: 3, d: 5 });
  expect(store.view.tokens).toBe(before.tokens);
  expect(before.markers).toEqual({ a: 1, b: 2, c: 3 });
});

test('a beat tells only the squares that changed, and a capital passes over the others', () => {
  const mask = '00000000f0f0f0f0';
  const seen = { levels: 'b'.repeat(64), cells: mask + '#'.repeat(63), air: 'f'.repeat(64) };
  const { store, server } = fakeTable({ sight: { '0,0': seen } });
  server.patch({
    sight: { '0,0': ['ZBd', `A.${mask}`, null] },
    explored: { '1,0': 'C#' },
  });
  expect(store.view.sight['0,0']).toEqual({
    levels: `${'b'.repeat(28)}d${'b'.repeat(35)}`,
    cells: `${mask}.${mask}${'#'.repeat(61)}`,
  });
  expect(store.view.explored).toEqual({ '1,0': `...#${'.'.repeat(60)}` });
});

test.each([
  ['w3of', '000000000f0f0f0f'],
  ['x3of', '00000000f0f0f0f0'],
  ['yala', 'ff7f3f1f0f070301'],
  ['z0bv', '8000000000000000'],
])('the staircase %s is the cells %s', (told, cells) => {
  const { store, server } = fakeTable();
  server.patch({ explored: { '0,0': `A${told}#` } });
  expect(store.view.explored['0,0']).toBe(`.${cells}#${'.'.repeat(61)}`);
});

test('splices count from the list as it was', () => {
  const { store, server } = fakeTable({ walls: { '0,0': [...'abcd'] } });
  const splices = [
    [0, 0, [[[1, 2], [3, 4], 'wall', null]]],
    [2, 1, [[[5, 6], [7, 8], 'window', 3]]],
  ];
  server.patch({ walls: { '0,0': splices } });
  expect(store.view.walls['0,0']).toStrictEqual([
    { from: { x: 1, y: 2 }, to: { x: 3, y: 4 }, kind: 'wall' },
    'a',
    'b',
    { from: { x: 5, y: 6 }, to: { x: 7, y: 8 }, kind: 'window', height: 3 },
    'd',
  ]);
});

test('a glow comes as a list', () => {
  const { store, server } = fakeTable();
  server.patch({ glows: [[0, 0, [[[1, 2], 20, 30, '#ffb066', null]]]] });
  expect(store.view.glows).toStrictEqual([
    { at: { x: 1, y: 2 }, bright: 20, dim: 30, color: '#ffb066' },
  ]);
});

test('a shift moves and turns a token, and leaves the rest of it', () => {
  const place = { at: { x: 0, y: 0 }, span: 2 };
  const { store, server } = fakeTable({
    tokens: { 1: { place, sheet: { facing: 0, stealth: 3 } }, 2: { name: 'Orc', place } },
  });
  const at = { x: 1, y: 0 };
  server.patch({ shifts: { 1: { at, facing: 90 }, 2: { at } } });
  expect(store.view.tokens).toStrictEqual({
    1: { place: { at, span: 2 }, sheet: { facing: 90, stealth: 3 } },
    2: { name: 'Orc', place: { at, span: 2 } },
  });
});

test('the log keeps its last 100 lines, as a fresh view does', () => {
  const { store, server } = fakeTable();
  for (let line = 1; line <= 120; line++) server.patch({ log: { [line]: narration('') } });
  expect(Object.keys(store.view.log)).toHaveLength(100);
  expect(Object.keys(store.view.log)[0]).toBe('21');
});

test('a walk is known at once, and shown square by square', () => {
  const { store, server } = fakeTable(brennaAt(0));
  server.patch(brennaAt(1), brennaAt(2), brennaAt(3));
  expect(store.view.tokens[1].place.at.x).toBe(3);
  for (const x of [1, 2, 3]) {
    expect(store.playback.view.tokens[1].place.at.x).toBe(x);
    expect(store.playback.gliding).toEqual([1]);
    vi.advanceTimersByTime(stepMs);
  }
  expect(store.playback.view).toBe(store.view);
  expect(vi.getTimerCount()).toBe(0);
});

test('a lifted token does not glide', () => {
  const { store, server } = fakeTable(brennaAt(0));
  server.patch(brennaAt(2));
  expect(store.playback.view).toBe(store.view);
  expect(store.playback.gliding).toEqual([]);
});

test('a fresh view ends the walk that was playing', () => {
  const { store, server } = fakeTable(brennaAt(0));
  server.patch(brennaAt(1), brennaAt(2));
  server.greet();
  vi.runAllTimers();
  expect(store.playback.view.tokens[1].place.at.x).toBe(0);
});

test('a setback is a toast when it happens, but not when it is struck out', () => {
  const { session, server } = fakeTable();
  const locked = narration('The door is locked.', { setback: true });
  server.patch({ log: { 1: narration('Brenna walks.'), 2: locked } });
  expect(session.toasts.shown).toMatchObject([{ text: 'The door is locked.' }]);
  vi.runAllTimers();
  server.patch({ log: { 2: { ...locked, struck: true } } });
  expect(session.toasts.shown).toEqual([]);
});

test('a stream that starts over forgets sheets and rules, and tells what is new', async () => {
  const walked = { 1: narration('Brenna walks.') };
  const { session, server } = fakeTable({ ...brennaAt(0), log: walked });
  session.sheets.of(1);
  await server.answer({ finding: { type: 'sheet' } });
  void session.rules.current;
  await server.answer({ finding: { type: 'rules' } });
  const known = () => [session.sheets.of(1), session.rules.current];
  expect(known()).toEqual([{ type: 'sheet' }, { type: 'rules' }]);

  server.startOver({ log: { ...walked, 2: narration('The table went back.') } });
  expect(known()).toEqual([undefined, undefined]);
  expect(session.era).toBe(1);
  expect(session.toasts.shown).toMatchObject([{ text: 'The table went back.' }]);
});

test('a stream that starts over returns to the scene that was on screen', () => {
  const { server } = fakeTable();
  server.greet(scene + 1);
  server.startOver();
  expect(server.requests.at(-1).query).toEqual({ type: 'follow', scene: scene + 1 });
});

test('neither another scene nor another socket starts over', () => {
  const { session, server } = fakeTable();
  server.greet(scene + 1);
  server.hangUp();
  vi.runOnlyPendingTimers();
  server.startOver();
  expect(session.era).toBe(0);
});

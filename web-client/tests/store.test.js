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
    sight: { '0,0': { levels: 'ZBd', cells: `A.${mask}` } },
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
    [0, 0, ['x', 'y']],
    [2, 1, []],
  ];
  server.patch({ walls: { '0,0': splices } });
  expect(store.view.walls['0,0'].join('')).toBe('xyabd');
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

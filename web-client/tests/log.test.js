import { expect, test } from 'vitest';
import { History } from '../src/log/history.svelte';
import { rowsOf } from '../src/log/rows';
import { Search } from '../src/log/search.svelte';

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const logOf = (numbers) => Object.fromEntries(numbers.map((number) => [number, { number }]));
const numbersOf = ({ lines }) => lines.map(([number]) => number);

/** A server whose log starts at 1. A search finds the multiples of its words. */
async function fetchPage(before, search = '1') {
  const from = Math.max(before - 50, 1);
  const lines = logOf(range(from, before - 1).filter((number) => number % Number(search) === 0));
  return { lines, before: from > 1 ? from : undefined };
}

test('older pages join the view without a gap while its lines move on', async () => {
  const history = new History(fetchPage);
  history.see(logOf(range(71, 170)), false);
  const coming = history.reachBack();
  history.see(logOf(range(81, 180)), true);
  await coming;
  expect(numbersOf(history)).toEqual(range(21, 180));
  await history.reachBack();
  expect([numbersOf(history), history.before]).toEqual([range(1, 180), undefined]);
});

test('it starts over when lines came and went unseen, and drops a page that comes late', async () => {
  const history = new History(fetchPage);
  history.see(logOf(range(71, 170)), false);
  const coming = history.reachBack();
  history.see(logOf(range(201, 300)), true);
  await coming;
  expect([numbersOf(history), history.before]).toEqual([range(201, 300), 201]);
});

test('a short log has nothing further back', () => {
  const history = new History(fetchPage);
  history.see(logOf(range(1, 30)), false);
  expect(history.before).toBeUndefined();
});

test('a search goes on past pages without a hit, and stops once it has enough', async () => {
  const rare = new Search(fetchPage, '400', 1001);
  await rare.reachBack();
  expect([numbersOf(rare), rare.before]).toEqual([[400, 800], undefined]);

  const common = new Search(fetchPage, '5', 1001);
  await common.reachBack();
  expect([common.lines.length, common.before]).toEqual([20, 901]);
});

test('an abandoned search asks no more', async () => {
  const search = new Search(fetchPage, '400', 1001);
  const going = search.reachBack();
  search.abandon();
  await going;
  expect(search.before).toBe(951);
});

test('a day has a heading above its first line, but not today when the log starts with it', () => {
  const at = (day, hour) => new Date(2026, 4, day, hour).getTime();
  const headed = (...times) =>
    rowsOf([...times.map((time) => ({ time })).entries()], at(3, 22)).map((row) => row.beginsDay);
  expect(headed(at(1, 0), at(1, 23), at(2, 0), at(3, 9))).toEqual([true, false, true, true]);
  expect(headed(at(3, 9), at(3, 21))).toEqual([false, false]);
});

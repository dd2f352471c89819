import { expect, test } from 'vitest';
import { numbersPerCorner, outlinesOf, Stones } from '../src/map/ground/penwork';

const wall = { kind: 'wall', from: { x: 2000, y: 2000 }, to: { x: 4000, y: 2000 } };
const everyCorner = (numbers, part) => numbers.filter((_, at) => at % numbersPerCorner === part);

test('a wall’s outline rounds both ends with few triangles, so that thousands stay smooth', () => {
  const [xs, ys] = [0, 1].map((axis) => everyCorner(outlinesOf([wall]), axis));
  const bounds = [xs, ys].flatMap((all) => [Math.min(...all), Math.max(...all)]);
  expect(bounds.map(Math.round)).toEqual([87, 213, 86, 114]);
  expect(xs.length / 3).toBe(10);
});

test('stones turn grey one by one as they pass out of sight, and say when they have', () => {
  const stones = new Stones([wall]);
  const reds = () =>
    [...new Set(everyCorner(stones.triangles, 2))].map((red) => Math.round(255 * red));
  expect(stones.relight(() => true)).toBe(false);
  expect(reds()).toEqual([0xa8]);
  expect(stones.relight(({ x }) => x < 1.6)).toBe(true);
  expect(reds()).toEqual([0xa8, 76]);
});

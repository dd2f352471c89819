import { expect, test } from 'vitest';
import { channel, neighbourhood, shade, shadeSide } from '../src/map/ground/shade';

const size = { columns: 16, rows: 8 };
const whole = (level) => ({ levels: level.repeat(64), cells: '#'.repeat(64) });

/** Reads a chunk's pixels by cell. */
function shaded(fog, column = 0) {
  const pixels = shade(neighbourhood({ sight: {}, explored: {}, ...fog }, size, column, 0));
  return (x, y, name) => pixels[4 * ((y + 1) * shadeSide + x + 1) + channel[name]];
}

test('the low bits of a square are its top-left cells', () => {
  const topRightQuarter = '00000000f0f0f0f0';
  const at = shaded({ explored: { '0,0': '.'.repeat(9) + topRightQuarter + '.'.repeat(54) } });
  expect(at(14, 9, 'explored')).toBeGreaterThan(180);
  expect([at(9, 9, 'explored'), at(9, 14, 'explored'), at(14, 14, 'explored')]).toEqual([0, 0, 0]);
});

test("light keeps its level up to the edge of sight, and the map's edge has no fog", () => {
  const at = shaded({ sight: { '0,0': whole('b') } });
  expect(at(63, 30, 'light')).toBe(255);
  expect(at(63, 30, 'inSight')).toBeLessThan(200);
  expect(at(0, 0, 'inSight')).toBe(255);
});

test('bright light fades into darkvision without a seam between chunks', () => {
  const fog = { sight: { '0,0': whole('b'), '1,0': whole('g') } };
  const [left, right] = [shaded(fog, 0), shaded(fog, 1)];
  expect(left(64, 30, 'light')).toBe(right(0, 30, 'light'));
  expect(left(63, 30, 'light')).toBeGreaterThan(right(0, 30, 'light'));
  expect([left(30, 30, 'grey'), right(30, 30, 'grey')]).toEqual([0, 255]);
});

import { expect, test } from 'vitest';
import { Fog } from '../src/map/ground/fog';
import { neighbourhood, shadeSide } from '../src/map/ground/neighbourhood';
import { airChannel, channel, shade } from '../src/map/ground/shade';
import { emptyView } from '../src/store/beats';

const size = { columns: 16, rows: 8 };
const whole = (level) => ({ levels: level.repeat(64), cells: '#'.repeat(64) });

/** Reads a chunk's pixels by cell. */
function shaded(parts, column = 0) {
  const view = { ...emptyView, ...parts };
  const { pixels } = shade(neighbourhood(view, new Fog(view), size, [column, 0]));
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

const line = { from: { x: 16_000, y: 0 }, to: { x: 16_000, y: 16_000 } };
const wall = (kind) => ({ walls: { '0,0': [{ ...line, kind }] } });
const door = (state) => ({ doors: { 1: { ...line, state } } });

test.each([
  ['a wall', false, wall('wall')],
  ['a closed door', false, door('closed')],
  ['a window', true, wall('window')],
  ['an open door', true, door('open')],
])('light spills softly past %s: %s', (_, spills, between) => {
  const view = { sight: { '0,0': whole('b'), '1,0': whole('n') }, ...between };
  expect(shaded(view, 1)(0, 30, 'light') > 0).toBe(spills);
  expect(shaded(view, 0)(63, 30, 'light') < 255).toBe(spills);
});

test('sight fades out on open ground, and holds up to a wall', () => {
  const sight = { '0,0': whole('d') };
  expect(shaded({ sight })(61, 30, 'inSight')).toBeLessThan(200);
  expect(shaded({ sight, ...wall('wall') })(61, 30, 'inSight')).toBe(255);
});

test('fog billows a little past its squares, but not through a wall', () => {
  const sight = { '0,0': { ...whole('b'), air: 'f'.repeat(64) }, '1,0': whole('b') };
  const fogAtEdge = (parts) => {
    const view = { ...emptyView, sight, ...parts };
    const { air } = shade(neighbourhood(view, new Fog(view), size, [1, 0]));
    return air[4 * (30 * shadeSide + 1) + airChannel.f];
  };
  expect(fogAtEdge({})).toBeGreaterThan(80);
  expect(fogAtEdge(wall('wall'))).toBe(0);
});

test('a wall is in sight while the ground on either side of it is', () => {
  const fog = new Fog({ ...emptyView, sight: { '0,0': whole('b') } });
  expect([0, 8, 9].map((x) => fog.showsBeside({ x, y: 3.5 }))).toEqual([true, true, false]);
});

import { expect, test } from 'vitest';
import { FogGrid } from '../src/map/ground/fog-grid';
import { channel, Shade } from '../src/map/ground/shade';
import { Shutters } from '../src/map/ground/shutters';
import { emptyView } from '../src/store/beats';

const size = { columns: 16, rows: 8 };
const whole = (level) => ({ levels: level.repeat(64), cells: '#'.repeat(64) });

/** Reads pixels by cell, after going through each view in turn. Cells count from the map's corner. */
function shaded(...views) {
  const [fog, shutters] = [new FogGrid(size), new Shutters()];
  const shade = new Shade(fog, shutters);
  views.reduce((before, parts) => {
    const view = { ...emptyView, ...parts };
    fog.update(before, view);
    shutters.update(before, view);
    return view;
  }, emptyView);
  return (x, y, name) => {
    shade.turnTo({ x: x >> 3, y: y >> 3 });
    const pixel = 4 * ((y % 8) * 8 + (x % 8));
    return name === 'fog' ? shade.air[pixel] : shade.pixels[pixel + channel[name]];
  };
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
  const at = shaded({ sight: { '0,0': whole('b'), '1,0': whole('g') } });
  const steps = [62, 63, 64].map((x) => at(x, 30, 'light') - at(x + 1, 30, 'light'));
  for (const step of steps) expect(step).toBeCloseTo(16, -1);
  expect([at(30, 30, 'grey'), at(94, 30, 'grey')]).toEqual([0, 255]);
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
  expect(shaded(view)(64, 30, 'light') > 0).toBe(spills);
  expect(shaded(view)(63, 30, 'light') < 255).toBe(spills);
});

test('sight fades out on open ground, and holds up to a wall', () => {
  const sight = { '0,0': whole('d') };
  expect(shaded({ sight })(61, 30, 'inSight')).toBeLessThan(200);
  expect(shaded({ sight, ...wall('wall') })(61, 30, 'inSight')).toBe(255);
});

test('fog billows a little past its squares, but not through a wall', () => {
  const sight = { '0,0': { ...whole('b'), air: 'f'.repeat(64) }, '1,0': whole('b') };
  const fogAtEdge = (parts) => shaded({ sight, ...parts })(64, 30, 'fog');
  expect(fogAtEdge({})).toBeGreaterThan(80);
  expect(fogAtEdge(wall('wall'))).toBe(0);
});

test('a wall is in sight while the ground on either side of it is', () => {
  const fog = new FogGrid(size);
  fog.update(emptyView, { ...emptyView, sight: { '0,0': whole('b') } });
  expect([0, 8, 9].map((x) => fog.showsBeside({ x, y: 3.5 }))).toEqual([true, true, false]);
});

test('light spills once a door opens or a wall goes, and no more once it is back', () => {
  const sight = { '0,0': whole('b'), '1,0': whole('n') };
  const spills = (...steps) =>
    shaded(...steps.map((parts) => ({ sight, ...parts })))(64, 30, 'light') > 0;
  expect(spills(door('closed'), door('open'))).toBe(true);
  expect(spills(wall('wall'), {})).toBe(true);
  expect(spills(wall('wall'), {}, wall('wall'))).toBe(false);
});

test('only the squares that changed are reported', () => {
  const fog = new FogGrid(size);
  const lit = (levels) => ({ ...emptyView, sight: { '1,0': { ...whole('b'), levels } } });
  const [before, after] = [lit('b'.repeat(64)), lit('b'.repeat(9) + 'd' + 'b'.repeat(54))];
  expect(fog.update(emptyView, before)).toHaveLength(64);
  expect(fog.update(before, after)).toEqual([{ x: 9, y: 1 }]);
});

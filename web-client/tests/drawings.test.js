import { expect, test } from 'vitest';
import { freehand, stencil } from '../src/drawings/strokes';
import { dm, fakeTable, gesture, player, scene } from './fake-table';

const on = (x, y, keys) => ({ at: { x, y }, reach: 0.25, ...keys });
const point = (x, y) => ({ x: x * 2000, y: y * 2000 });
const drawn = (maker, tracing) => ({ maker, drawing: { tracing, color: '#ffffff', weight: 2 } });
const across = (y) => ({ type: 'scribble', points: [point(1, y), point(5, y)] });
const drawings = {
  1: drawn(player, across(2)),
  2: drawn(dm, across(3)),
  3: drawn(player, across(4)),
  4: drawn(dm, { type: 'pin', at: point(3, 5), title: 'Trap', text: '' }),
};

test.each([
  ['line', [on(1, 1), on(2, 5), on(30, 1)], [{ points: [point(1, 1), point(20, 1)] }]],
  [
    'rectangle',
    [on(1.2, 1), on(3.9, 2.2, { shift: true })],
    [{ from: point(1, 1), to: point(4, 2) }],
  ],
  ['circle', [on(5, 5), on(8, 5)], [{ centre: point(5, 5), radius: 15 }]],
  ['freehand', [on(1, 1)], [{ points: [point(1, 1), point(1, 1)] }]],
  ['rectangle', [on(1, 1)], []],
  ['template', [on(4.8, 5.1)], [{ at: point(5, 5), area: { figure: 'sphere', size: 20 } }]],
])('the %s nib draws what the pointer did', (nib, pointers, tracings) => {
  const { toolbox, server } = fakeTable();
  toolbox.dip(nib);
  gesture(toolbox, ...pointers);
  expect(server.commands.map(({ drawing }) => drawing.tracing)).toMatchObject(tracings);
});

test('a long stroke is thinned to what the server takes, and keeps its ends', () => {
  const { points } = freehand(Array.from({ length: 1201 }, (_, step) => ({ x: step / 100, y: 0 })));
  expect([points.length, points[0], points.at(-1)]).toEqual([500, point(0, 0), point(12, 0)]);
});

test.each([
  ['cube', { x: 2.2, y: 6 }, 15, point(2, 8)],
  ['cone', { x: 5, y: 1.2 }, 20, point(5, 1)],
])('a %s grows by whole squares toward the pointer', (figure, end, size, aim) => {
  expect(stencil(figure, { x: 5, y: 5 }, end)).toMatchObject({ area: { size }, aim });
});

test.each([
  ['a player their own', player, [1, 3]],
  ['the DM any but a note', dm, [1, 2, 3]],
])('one fast stroke of the eraser takes from %s', (_, seat, erased) => {
  const { toolbox, server } = fakeTable({ seat, drawings });
  toolbox.dip('eraser');
  gesture(toolbox, on(3, 1), on(3, 6));
  expect(server.commands.map(({ drawings }) => drawings.sort())).toEqual([erased]);
});

test("one's own drawing is dragged, though not off the map, and another's is not", () => {
  const { toolbox, server } = fakeTable({ drawings });
  gesture(toolbox, on(3, 3), on(3, 9));
  gesture(toolbox, on(3, 2), on(0, 7));
  const tracing = { points: [point(0, 7), point(4, 7)] };
  expect(server.commands).toMatchObject([{ scene, replaces: 1, drawing: { tracing } }]);
});

test('a note is never public', () => {
  const { toolbox, board } = fakeTable({ seat: dm });
  toolbox.dip('pin');
  gesture(toolbox, on(3, 3));
  expect(board.dialog.drawing).toMatchObject({ shown: false, tracing: { at: point(3, 3) } });
});

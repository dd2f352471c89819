import { expect, test } from 'vitest';
import { Editor } from '../src/editor/editor.svelte';
import { nameOfWayBack } from '../src/editor/stairways';
import { amended } from '../src/editor/wall-edits';
import { pointAt } from '../src/protocol/geometry';
import { dm, fakeTable, gesture, scene } from './fake-table';

const at = (x, y, keys) => ({ at: { x, y }, reach: 0.25, shift: false, alt: false, ...keys });
const point = (x, y) => pointAt({ x, y });
const ends = ([x1, y1], [x2, y2]) => ({ from: point(x1, y1), to: point(x2, y2) });
const wall = (from, to, kind = 'wall') => ({ ...ends(from, to), kind });

/** Two walls that meet at (6, 2). */
const corner = { 1: wall([2, 2], [6, 2]), 2: wall([6, 2], [6, 8]) };

function building(mode, contents = { plan: corner }) {
  const table = fakeTable({ seat: dm, ...contents });
  const editor = new Editor(table.board, table.toolbox);
  table.toolbox.take('build');
  editor.use(mode);
  const click = (...pointer) => gesture(table.toolbox, at(...pointer));
  const drag = (from, to) => gesture(table.toolbox, at(...from), at(...to));
  const selected = () => editor.bench.selectedWalls.map(({ handle }) => handle);
  const added = () => table.server.commands.flatMap(({ add = [] }) => add);
  return { ...table, editor, click, drag, selected, added };
}

test('a chain snaps to the grid, to half squares, onto a wall and to its end, unless Alt is held', () => {
  const plan = { 1: wall([10.2, 0], [10.2, 9.3]) };
  const { click, added } = building('chain', { plan });
  click(1.2, 0.8);
  click(3.45, 1.05);
  click(5.3, 1.3, { alt: true });
  click(10.1, 3.1);
  click(10.3, 9.2);
  expect(added().map(({ to }) => to)).toEqual([
    point(3.5, 1),
    point(5.3, 1.3),
    point(10.2, 3),
    point(10.2, 9.3),
  ]);
  expect(added()[0].from).toEqual(point(1, 1));
});

test('a chain ends on its first corner or its latest, and outlasts a pan', () => {
  const { click, added, toolbox } = building('chain', {});
  click(1, 1);
  click(4, 1);
  toolbox.tool.interrupt();
  click(4, 4);
  click(1, 1);
  click(9, 9);
  click(9, 9);
  click(12, 12);
  expect(added()).toEqual([wall([1, 1], [4, 1]), wall([4, 1], [4, 4]), wall([4, 4], [1, 1])]);
});

test('after an undo a chain goes on from the corner before', async () => {
  const { click, added, server } = building('chain', {});
  click(1, 1);
  click(4, 1);
  server.patch({ plan: { 7: wall([1, 1], [4, 1]) } });
  await server.answer({ made: 7 });
  server.patch({ plan: { 7: null } });
  click(1, 5);
  expect(added().at(-1)).toEqual(wall([1, 1], [1, 5]));
});

test('a wall that ends on a slanting one shares a corner with it, so no light gets by', () => {
  const { drag, server } = building('chain', { plan: { 1: wall([0, 0], [7, 3]) } });
  drag([3, 6], [3, 1.3]);
  const [{ add, change }] = server.commands;
  expect(change).toEqual([{ walls: [1], to: add[0].to }]);
  expect(add[1]).toEqual({ from: add[0].to, to: point(7, 3), kind: 'wall' });
});

test('a room drawn against its neighbour adds only the walls that are missing', () => {
  const { drag, added } = building('room');
  drag([6, 5], [9, 10]);
  expect(added()).toEqual([
    wall([6, 10], [6, 8]),
    wall([6, 5], [9, 5]),
    wall([9, 5], [9, 10]),
    wall([9, 10], [6, 10]),
  ]);
});

test('one click cuts a door into the side of a square, as one deed', () => {
  const { click, server } = building('door');
  click(6.1, 4.8);
  expect(server.commands).toEqual([
    {
      type: 'edit-walls',
      scene,
      change: [{ walls: [2], ...wall([6, 4], [6, 5], 'door') }],
      add: [wall([6, 2], [6, 4]), wall([6, 5], [6, 8])],
    },
  ]);
});

test('a drag cuts a wider window, and leaves no wall of no length', () => {
  const { drag, server } = building('window');
  drag([4, 2], [1, 2.2]);
  expect(server.commands).toMatchObject([
    { change: [wall([2, 2], [4, 2], 'window')], add: [wall([4, 2], [6, 2])] },
  ]);
});

test('a wall is split where it is clicked, and never at its end', () => {
  const { click, server } = building('split');
  click(2, 2);
  click(3.9, 2.1);
  expect(server.commands).toMatchObject([
    { change: [{ walls: [1], to: point(4, 2) }], add: [wall([4, 2], [6, 2])] },
  ]);
});

test('walls are selected by click, Shift and box, and removed together', () => {
  const { click, drag, selected, editor, server } = building('pick');
  click(4, 2);
  click(6, 5, { shift: true });
  click(4, 2, { shift: true });
  expect(selected()).toEqual([2]);
  drag([9, 9], [1, 1]);
  editor.bench.removeSelected();
  expect(server.commands).toEqual([{ type: 'edit-walls', scene, remove: [1, 2] }]);
});

test('a moved wall takes its neighbour’s end along, and stays on the map', () => {
  const { drag, server } = building('pick');
  drag([4, 2], [-3, 1]);
  expect(server.commands[0].change).toEqual([
    { walls: [1], by: point(-2, -1) },
    { walls: [2], ...ends([4, 1], [6, 8]) },
  ]);
});

test('a shared corner moves as one, and a wall that shrinks to nothing goes', () => {
  const { drag, server } = building('pick');
  drag([6, 2], [2, 2]);
  expect(server.commands).toMatchObject([
    { change: [{ walls: [2], ...ends([2, 2], [6, 8]) }], remove: [1] },
  ]);
});

test('a copy outlives its original, and is selected once it is put down', async () => {
  const { click, editor, server, added, selected } = building('pick');
  click(4, 2);
  editor.copy();
  server.patch({ plan: { 1: null } });
  editor.paste();
  click(10.2, 12.3);
  expect(added()).toEqual([wall([8, 12], [12, 12])]);
  server.patch({ plan: { 9: added()[0] } });
  await server.answer({ made: 9 });
  expect([editor.mode, selected()]).toEqual(['pick', [9]]);
});

test('a copy of thousands of walls fits in one frame', () => {
  const row = (index) => [index + 1, wall([1, index / 500], [2, index / 500])];
  const plan = Object.fromEntries(Array.from({ length: 5000 }, (_, index) => row(index)));
  const { click, editor, server } = building('pick', { plan });
  editor.bench.selectAll();
  editor.copy();
  editor.paste();
  click(9.5, 5);
  expect(server.commands[0].change).toMatchObject([{ copy: true, by: point(8, 0) }]);
  expect(server.commands[0].change[0].walls).toHaveLength(5000);
});

test('a property changes in each wall, and what else sets them apart stays', () => {
  const presets = { wall: { sound: 'stops' }, window: { sound: 'muffles' } };
  const walls = ['wall', 'window', 'wall'].map((kind, handle) => ({ handle, draft: { kind } }));
  expect(amended(walls, presets, (was) => ({ ...was, height: 10 })).change).toEqual([
    { walls: [0, 2], properties: { sound: 'stops', height: 10 } },
    { walls: [1], properties: { sound: 'muffles', height: 10 } },
  ]);
});

test('a prop is moved by its body, resized by a corner and turned by its arrow', () => {
  const look = { type: 'prop', image: 'rug.webp', width: 4000, height: 2000, turn: 0 };
  const { drag, server } = building('pick', { fixtures: { 5: { at: point(10, 10), look } } });
  drag([10, 10], [12.1, 10]);
  drag([11, 10.5], [12, 11]);
  drag([10, 8.9], [14, 10.1]);
  expect(server.commands).toMatchObject([
    { type: 'edit-fixture', fixture: 5, at: point(12, 10) },
    { look: { width: 8000, height: 4000 } },
    { look: { turn: 90 } },
  ]);
});

test('Escape lets go of the chain, then the tool, then the editor', () => {
  const { click, editor, toolbox } = building('chain');
  click(10, 10);
  const states = [1, 2, 3].map(() => (editor.escape(), `${toolbox.name} ${editor.mode}`));
  expect(states).toEqual(['build chain', 'build pick', 'select pick']);
});

test('the far end of stairs is named for the way back', () => {
  const names = ['Ladder down', 'Way out', 'Countdown'].map(nameOfWayBack);
  expect(names).toEqual(['Ladder up', 'Way in', 'Countdown']);
});

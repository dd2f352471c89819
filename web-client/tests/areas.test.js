import { expect, test } from 'vitest';
import { dm, fakeTable, gesture, token } from './fake-table';

const at = (x, y) => ({ at: { x, y }, reach: 0.25 });
const point = (x, y) => ({ x: x * 2000, y: y * 2000 });
const rectangle = (from, to) => ({ type: 'rectangle', from: point(...from), to: point(...to) });

function drawn(outline, draw) {
  const { toolbox, server } = fakeTable({ seat: dm });
  toolbox.drawAs(outline);
  draw(toolbox);
  return server.commands.map(({ area }) => area.shape);
}

test('a rectangle snaps to the grid, whichever way it is dragged', () => {
  expect(drawn('rectangle', (toolbox) => gesture(toolbox, at(6.2, 4.9), at(2.4, 1.1)))).toEqual([
    rectangle([6, 5], [2, 1]),
  ]);
});

test("a circle's radius is a whole number of squares, and a click alone draws one too", () => {
  const circle = { type: 'circle', centre: point(3.5, 3) };
  const shapes = drawn('circle', (toolbox) => {
    gesture(toolbox, at(3.4, 3.1), at(7.7, 3));
    gesture(toolbox, at(3.4, 3.1));
  });
  expect(shapes).toEqual([
    { ...circle, radius: 20 },
    { ...circle, radius: 10 },
  ]);
});

test('a polygon keeps its corners through a pan, and needs three to close', () => {
  const shapes = drawn('polygon', (toolbox) => {
    for (const corner of [at(1, 1), at(5, 1), at(1, 1)]) gesture(toolbox, corner);
    toolbox.tool.cancel();
    for (const corner of [at(5, 4), at(5, 4)]) gesture(toolbox, corner);
  });
  expect(shapes).toEqual([{ type: 'polygon', corners: [point(1, 1), point(5, 1), point(5, 4)] }]);
});

test('a polygon that is put away is forgotten', () => {
  const { toolbox, board } = fakeTable({ seat: dm });
  toolbox.drawAs('polygon');
  gesture(toolbox, at(1, 1));
  toolbox.take('select');
  expect(board.sketch).toBeUndefined();
  toolbox.take('area');
  gesture(toolbox, at(7, 7));
  expect(board.sketch.shape.corners).toEqual([point(7, 7)]);
});

test('an area moves by its badge and stretches by a grip', () => {
  const areas = { 7: { kind: 'fog', shape: rectangle([2, 2], [8, 8]) } };
  const { toolbox, server } = fakeTable({ seat: dm, areas });
  gesture(toolbox, at(5, 2), at(7.2, 1.1));
  gesture(toolbox, at(8, 2), at(10, 1));
  expect(server.commands).toEqual([
    { type: 'edit-area', area: 7, shape: rectangle([4, 1], [10, 7]) },
    { type: 'edit-area', area: 7, shape: rectangle([2, 8], [10, 1]) },
  ]);
});

test('a drag within an area moves it if it is selected, and otherwise draws a box', () => {
  const triangle = (...corners) => ({
    type: 'polygon',
    corners: corners.map((at) => point(...at)),
  });
  const { toolbox, server, board } = fakeTable({
    seat: dm,
    areas: { 7: { kind: 'fog', shape: triangle([2, 2], [9, 2], [2, 9]) } },
    tokens: { 1: token('Snik', 3, 3) },
  });
  gesture(toolbox, at(2.8, 2.8), at(4.4, 4.4));
  expect(board.selectedTokens).toEqual([1]);
  board.selectArea(7);
  gesture(toolbox, at(2.8, 2.8), at(4.4, 3));
  gesture(toolbox, at(7, 7), at(8, 8));
  expect(server.commands).toEqual([
    { type: 'edit-area', area: 7, shape: triangle([4, 2], [11, 2], [4, 9]) },
  ]);
});

test('a cone of light is turned by its grip', () => {
  const light = { at: point(5, 5), bright: 20, dim: 20, cone: { facing: 90, width: 60 } };
  const { toolbox, server, board } = fakeTable({ seat: dm, lights: { 3: { light } } });
  board.selectLight(3);
  gesture(toolbox, at(6.5, 5), at(1, 1.1));
  expect(server.commands).toEqual([
    { type: 'edit-light', light: 3, cone: { facing: 315, width: 60 } },
  ]);
});

import { expect, test } from 'vitest';
import { isBeside, isOn } from '../src/fixtures/placement';
import { thingUnder } from '../src/tools/pointing';
import { dm, fakeTable, gesture, scene, token } from './fake-table';

const at = (x, y) => ({ at: { x, y }, reach: 0.2, shift: false, alt: false });
const point = (x, y) => ({ x: x * 2000, y: y * 2000 });
const look = { type: 'hazard', name: 'Pit', columns: 2, rows: 3, state: 'armed' };
/** It covers the columns 4 and 5, and the rows 4 to 6. */
const pit = { at: point(5, 5.5), look };

test('a trap is placed on whole squares, and within the map', () => {
  const { toolbox, server } = fakeTable({ seat: dm });
  toolbox.take('furnish');
  toolbox.furnishing.trap = { ...toolbox.furnishing.trap, look };
  gesture(toolbox, at(5.3, 5.1));
  gesture(toolbox, at(19.9, 0.1));
  expect(server.commands.map(({ fixture }) => fixture.at)).toEqual([pit.at, point(19, 1.5)]);
});

test('an object is a creature with its own numbers, which poison does not harm', () => {
  const { toolbox, server } = fakeTable({ seat: dm });
  toolbox.take('furnish');
  toolbox.furnishing.kind = 'object';
  toolbox.furnishing.object = {
    name: 'Idol',
    icon: 'rock',
    size: 'large',
    sturdiness: { armour_class: 17, hit_points: 27 },
  };
  gesture(toolbox, at(5.1, 4.9));
  expect(server.commands).toMatchObject([
    {
      type: 'place-creature',
      at: { x: 4, y: 4 },
      details: { object: true },
      block: {
        statistics: {
          overrides: { armour_class: 17, max_hit_points: 27 },
          defences: { immunities: ['poison', 'psychic'] },
        },
      },
    },
  ]);
});

test('the DM drags a trap by any of its squares, and a player does not', () => {
  const sent = [dm, undefined].map((seat) => {
    const { toolbox, server } = fakeTable({ seat, fixtures: { 9: pit } });
    gesture(toolbox, at(4.2, 4.2), at(7.3, 4.1));
    return server.commands;
  });
  expect(sent).toEqual([[{ type: 'edit-fixture', fixture: 9, at: point(8, 5.5) }], []]);
});

test.each([
  [5, 6, true, true],
  [6, 7, false, true],
  [3, 3, false, true],
  [7, 5, false, false],
  [4, 2, false, false],
])('from %i, %i a creature is on the trap: %s, and beside it: %s', (x, y, on, beside) => {
  const place = { at: { x, y }, span: 1 };
  expect([isOn(place, pit), isBeside(place, pit)]).toEqual([on, beside]);
});

test('the party’s marker stands in for its tokens, and the DM drags it', () => {
  const scenes = {
    [scene]: { size: { columns: 20, rows: 20 }, form: 'overview', marker: point(8, 8) },
  };
  const { board, toolbox, server } = fakeTable({
    seat: dm,
    scenes,
    tokens: { 1: token('Brenna', 2, 2) },
  });
  expect(thingUnder(board, at(2.5, 2.5))).toBeUndefined();
  gesture(toolbox, at(8.1, 8), at(12.25, 30));
  expect(server.commands).toEqual([{ type: 'edit-scene', scene, marker: point(12.25, 20) }]);
});

test('a heading is the next click on the map', () => {
  const { board, toolbox } = fakeTable({ seat: dm });
  toolbox.pickHeading();
  gesture(toolbox, at(3.5, 4));
  expect(board.course.heading).toEqual({ scene, toward: point(3.5, 4) });
  expect(toolbox.name).toBe('select');
});

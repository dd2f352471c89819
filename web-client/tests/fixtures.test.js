import { expect, test } from 'vitest';
import { lightingUnder } from '../src/fixtures/lighting';
import { takeStairs } from '../src/fixtures/stairs';
import { Fog } from '../src/map/ground/fog';
import { dm, fakeTable, token } from './fake-table';

test('a prop is lit where it is in sight, remembered where it was, and absent elsewhere', () => {
  const chunk = (squares) => squares.padEnd(64, '.');
  const fog = new Fog({
    sight: { '0,0': { levels: chunk('bd'), cells: chunk('##') } },
    explored: { '0,0': chunk('###') },
  });
  const corners = [
    { x: -1, y: 0 },
    { x: 4, y: 1 },
  ];
  expect(lightingUnder(fog, corners)).toEqual([
    ['remembered', 'M16 0h8v8h-8z'],
    ['dim', 'M8 0h8v8h-8z'],
    ['bright', 'M0 0h8v8h-8z'],
  ]);
});

test('a player takes those beside the stairs, and the DM all that are selected', () => {
  const fixtures = { 9: { at: { x: 11_000, y: 11_000 }, look: { type: 'stairs', name: 'Down' } } };
  const tokens = { 1: token('Ogre', 3, 3, { span: 2 }), 2: token('Brenna', 7, 5) };
  const sent = [undefined, dm].map((seat) => {
    const { board, server } = fakeTable({ seat, fixtures, tokens });
    board.select([1, 2]);
    void takeStairs(board, 9);
    return server.commands[0].creatures;
  });
  expect(sent).toEqual([[1], [1, 2]]);
});

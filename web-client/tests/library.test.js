import { Blob } from 'node:buffer';
import { expect, test } from 'vitest';
import { holdsCreatures } from '../src/library/file-kinds';
import { matching } from '../src/library/listings';
import { roomFor } from '../src/library/room';
import { pointAt } from '../src/protocol/geometry';
import { token } from './fake-table';

const map = { columns: 6, rows: 3 };
const across = (x, from, to) => ({ from: pointAt({ x, y: from }), to: pointAt({ x, y: to }) });
const closet = {
  tokens: {},
  walls: { '0,0': [across(2, 0, 1), across(2, 2, 3)] },
  doors: { 1: across(2, 1, 2) },
};

test('copies keep to their side of walls and doors, and off other creatures', () => {
  const view = { ...closet, tokens: { 1: token('Brenna', 0, 0) } };
  const room = roomFor(view, map, { x: 1.5, y: 1.5 }, 'small', 20);
  expect(room[0]).toEqual({ x: 1, y: 1 });
  expect(room.map(({ x, y }) => `${x},${y}`).sort()).toEqual(['0,1', '0,2', '1,0', '1,1', '1,2']);
});

test('large copies neither overlap nor leave the map', () => {
  expect(roomFor(closet, map, { x: 5.9, y: 2.9 }, 'large', 3)).toEqual([
    { x: 4, y: 1 },
    { x: 2, y: 1 },
  ]);
});

test('a search takes names first, then types and challenge ratings', () => {
  const all = [
    { name: 'Dire Wolf', subtitle: 'Large beast', challenge: '1' },
    { name: 'Will-o’-Wisp', subtitle: 'Tiny undead', challenge: '2' },
    { name: 'Wolf', subtitle: 'Medium beast', challenge: '1/4' },
  ];
  const names = (query) => matching(all, query).map(({ name }) => name);
  expect(names('WOLF')).toEqual(['Wolf', 'Dire Wolf']);
  expect(names('beast cr 1')).toEqual(['Dire Wolf']);
  expect(names('1/4')).toEqual(['Wolf']);
  expect(names("will-o'-wisp")).toEqual(['Will-o’-Wisp']);
});

test.each([
  ['goblin.json', '{"name": "Goblin", "hit_points": 7}', true],
  ['goblin', 'Goblin\nArmor Class 15', true],
  ['crypt.json', '{"image": "", "resolution": {"map_size": {"x": 1}}}', false],
  ['crypt.dd2vtt', '{"resol', false],
  ['crypt', '\x89PNG\r\n\x1a\n\0\0', false],
])('%s is told from the other kind of file', async (name, content, creatures) => {
  expect(await holdsCreatures(Object.assign(new Blob([content]), { name }))).toBe(creatures);
});

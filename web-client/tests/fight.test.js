import { expect, test } from 'vitest';
import { affectOf, blankFields } from '../src/fight/affecting';
import { likelyFighters, packsOf } from '../src/fight/turns';
import { fakeTable, token } from './fake-table';

function enemy(name, x, sheet = {}, more = {}) {
  return { ...token(name, x, 0), side: 'enemy', sheet: { conditions: [], ...sheet }, ...more };
}

test('a fight draws in neither the veiled, the dead, statues nor those idle far away', () => {
  const tokens = {
    1: token('Brenna', 0, 0),
    2: enemy('Lurker', 12, { idle: true }),
    3: enemy('Sleeper', 13, { idle: true }),
    4: enemy('Archer', 19),
    5: enemy('Ghost', 1, { veiled: true }),
    6: enemy('Corpse', 2, { conditions: ['dead'] }),
    7: enemy('Statue', 3, {}, { object: true }),
    8: enemy('Gargoyle', 4, { disguise: { name: 'Statue' } }, { object: true }),
  };
  expect(likelyFighters({ tokens })).toEqual([1, 2, 4, 8]);
});

test('copies of a monster share a turn, unless a player runs one', () => {
  const tokens = {
    1: enemy('Goblin', 0),
    2: enemy('Goblin 2', 1),
    3: enemy('Goblin 3', 2, {}, { holder: 2 }),
    4: token('Guard 1', 3, 0),
    5: token('Guard 2', 4, 0),
  };
  expect(packsOf({ tokens }, [1, 2, 3, 4, 5])).toEqual([[4], [5], [1, 2], [3]]);
});

test('a condition becomes an effect that ends, once it is given a duration', () => {
  const impactOf = (fields) => {
    const all = { ...blankFields(), conditions: ['poisoned'], ...fields };
    return affectOf([1], all, [{ id: 'poisoned', label: 'Poisoned' }]).impact;
  };
  expect(impactOf({})).toEqual({ conditions: ['poisoned'] });
  expect(impactOf({ rounds: 3 })).toMatchObject({
    conditions: undefined,
    influence: { name: 'Poisoned', conditions: ['poisoned'], rounds: 3 },
  });
});

test('a sheet is asked for once, and again when its token changes', async () => {
  const { session, server } = fakeTable({ tokens: { 1: token('Brenna', 0, 0) } });
  const finding = { type: 'sheet', life: 'up' };
  expect(session.sheets.of(1)).toBeUndefined();
  await server.answer({ finding });
  expect(session.sheets.of(1)).toEqual(finding);
  expect(server.requests).toHaveLength(1);
  server.patch({ tokens: { 1: token('Brenna', 1, 0) } });
  expect(session.sheets.of(1)).toEqual(finding);
  expect(server.requests).toHaveLength(2);
});

import { expect, test } from 'vitest';
import { affectOf, blankFields } from '../src/fight/affecting';
import { digestOf } from '../src/fight/digest';
import { pinned } from '../src/fight/offers';
import { reactionsOf } from '../src/fight/reactions';
import { likelyFighters, packsOf } from '../src/fight/turns';
import { crowdedTokens } from '../src/map/pieces/crowding';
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

test('a long account tells once what befell several copies, and keeps unlike amounts apart', () => {
  const facts = [
    { text: 'Ilvane casts Shatter.' },
    { text: 'Ilvane rolls.', roll: { terms: [{ sides: 8 }] } },
    { text: 'Goblin takes 6 damage.' },
    { text: 'Goblin 2 takes 12 damage.' },
    { text: 'Goblin 6 takes 6 damage.' },
  ];
  expect(digestOf(facts).map(({ fact, times }) => [fact.text, times])).toEqual([
    ['Ilvane casts Shatter.', 1],
    ['Goblin takes 6 damage.', 2],
    ['Goblin 2 takes 12 damage.', 1],
  ]);
});

test("a card says once what a creature's reactions have in common", () => {
  const lines = [
    { creature: 1, text: 'Snik flees. Attack with Hand axe?' },
    { creature: 2, text: 'Snik flees. Attack with Bite?' },
    { creature: 1, text: 'Snik flees. Attack with Mace?' },
  ];
  const weapons = [
    { line: 0, label: 'Hand axe' },
    { line: 2, label: 'Mace' },
  ];
  expect(reactionsOf(lines)).toEqual([
    { creature: 1, text: 'Snik flees. Attack with', options: weapons },
    { creature: 2, text: lines[1].text, options: [{ line: 1, label: '' }] },
  ]);
});

test('a name goes where it would lie on a token or a name, but the dead are in no way', () => {
  const tokens = {
    1: token('Brenna', 0, 0),
    2: token('Ilvane', 0, 1),
    3: token('Brother Oswin', 5, 5),
    4: token('Wren Tallgrass', 6, 5),
    5: token('Pip', 9, 0),
    6: { ...token('Corpse', 9, 1), sheet: { conditions: ['dead'] } },
  };
  expect([...crowdedTokens({ tokens }, 48)]).toEqual([1, 3, 4]);
  expect([...crowdedTokens({ tokens }, 100)]).toEqual([1]);
});

test('the bar has harmful cantrips and a readied spell, and no spell that needs a card or a slot', () => {
  const harm = { damage: [{ formula: '1d8' }] };
  const spells = [
    ['flame', 0, { on_failure: harm }],
    ['light', 0, {}],
    ['bolt', 1, { impact: harm }],
    ['shield', 1, { trigger: 'is-hit' }],
    ['sleep', 1, {}],
  ].map(([id, level, power]) => ({ id, level, powers: [{ id, ...power }] }));
  const offers = spells.map(({ id }) => {
    const cost = ['shield', 'sleep'].includes(id) ? 'reaction' : 'action';
    return { action: id, spell: id, kind: 'spell', aim: 'foe', cost };
  });
  const bar = pinned(offers, { sheet: { budget: {} } }, spells, []);
  expect(bar.map(({ action }) => action)).toEqual(['flame', 'sleep']);
});

import { expect, test } from 'vitest';
import { standingsOf } from '../src/map/pieces/standings';
import { applyBeat, emptyView } from '../src/store/beats';
import { steadied } from '../src/store/steady';
import { token } from './fake-table';

const [brenna, pip, goblin] = [1, 2, 3];
const goblinThatIs = (byBrenna, byPip) => ({
  ...token('Goblin', 9, 9),
  side: 'enemy',
  noticed_by: { [brenna]: byBrenna, [pip]: byPip },
});
const start = applyBeat(emptyView, {
  tokens: {
    [brenna]: token('Brenna', 0, 0),
    [pip]: token('Pip', 5, 0),
    [goblin]: goblinThatIs('seen', 'hidden'),
  },
});
const fight = { ranks: [{ creatures: [pip], current: true }] };

test.each([
  ['a step', { shifts: { [brenna]: { at: { x: 1, y: 0 } } } }, [brenna]],
  ["a step onto another's name", { shifts: { [brenna]: { at: { x: 5, y: 1 } } } }, [brenna, pip]],
  ['a turn', { order: fight }, [pip]],
  ['a new name, which pips bear', { tokens: { [pip]: token('Wren', 5, 0) } }, [pip, goblin]],
  ['talk', { log: { 1: { event: { type: 'talk' } } } }, []],
])('only the tokens that look different are drawn again after %s', (_, beat, expected) => {
  const steady = steadied(({ handle }) => handle);
  const drawn = (view) => steady(standingsOf(view, view, 48));
  const before = drawn(start);
  const fresh = drawn(applyBeat(start, beat)).filter((standing) => !before.includes(standing));
  expect(fresh.map(({ handle }) => handle)).toEqual(expected);
});

test('in a fight, a creature has pips only while someone who is up does not see it', () => {
  const pipsAfter = (order, tokens) => {
    const view = applyBeat(start, { order, tokens });
    return standingsOf(view, view, 48).flatMap(({ pips }) => pips.map(({ name }) => name));
  };
  const inPlainView = { [goblin]: goblinThatIs('seen', 'seen') };
  expect(pipsAfter(undefined, inPlainView)).toEqual(['Brenna', 'Pip']);
  expect(pipsAfter(fight, inPlainView)).toEqual([]);
  expect(pipsAfter(fight, {})).toEqual(['Brenna', 'Pip']);
  expect(pipsAfter(fight, { [pip]: { ...start.tokens[pip], health: 'down' } })).toEqual([]);
});

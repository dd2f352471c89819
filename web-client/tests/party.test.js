import { expect, test } from 'vitest';
import { dayOf, isDaytime, minutesAt, timeOf, untilDawn } from '../src/party/clock';
import { goodsFrom, goodsText, stash } from '../src/party/goods';
import { replaceItem } from '../src/party/loot/restocking';
import { receiversFrom } from '../src/party/members';
import { finishedItem, hasPart, itemParts, togglePart } from '../src/sheet/items/drafting';
import { itemSummary } from '../src/sheet/summaries';
import { fakeTable, token } from './fake-table';

test('the clock reads days and times, and knows how far off dawn is', () => {
  const minutes = minutesAt(3, '14:05');
  expect([minutes, dayOf(minutes), timeOf(minutes)]).toEqual([3725, 3, '14:05']);
  const onDayTwo = (read) => (time) => read(minutesAt(2, time));
  const times = ['05:59', '06:00', '17:59', '18:00'];
  expect(times.map(onDayTwo(isDaytime))).toEqual([false, true, true, false]);
  expect(times.map(onDayTwo(untilDawn))).toEqual([1, 1440, 721, 720]);
});

test.each([
  ['25 gp', { coins: { gp: 25 } }],
  ['1,200GP, 4 sp and 3 gp', { coins: { gp: 1203, sp: 4 } }],
  ['A ruby worth 50 gp', { items: [{ name: 'A ruby worth 50 gp', count: 1 }] }],
  ['50 ft of rope', { items: [{ name: '50 ft of rope', count: 1 }] }],
  [' Torch x3 ', { items: [{ name: 'Torch', count: 3 }] }],
  ['12 × Onyx', { items: [{ name: 'Onyx', count: 12 }] }],
  ['Box 3', { items: [{ name: 'Box 3', count: 1 }] }],
])('"%s" is read as goods', (typed, goods) => {
  expect(goodsFrom(typed)).toEqual(goods);
});

test('goods read the dearest coin first, and leave out what is used up', () => {
  const items = [
    { name: 'Torch', count: 3 },
    { name: 'Acid', count: 0 },
  ];
  expect(goodsText({ items, coins: { cp: 2, sp: 0, gp: 5 } })).toBe('5 gp, 2 cp, Torch ×3');
  expect(goodsText({ coins: { gp: 0 } })).toBe('');
});

test('an item is offered to its owner’s side first, and never to the dead', () => {
  const tokens = {
    1: token('Brenna', 0, 0),
    2: { ...token('Goblin', 1, 0), side: 'enemy' },
    3: token('Ilvane', 9, 0),
    4: token('Tobin', 2, 0),
    5: { ...token('Wren', 0, 1), conditions: ['dead'] },
  };
  expect(receiversFrom({ tokens }, 1).map(([handle]) => handle)).toEqual([4, 3, 2]);
});

test('an edit of loot that is refused puts the item back', async () => {
  const { session, server } = fakeTable();
  const old = { name: 'Wand', count: 1 };
  const refusal = replaceItem(session, stash, old, { ...old, weight: -1 });
  await server.answer();
  await server.answer({ type: 'refused', reason: 'Too light.' });
  await server.answer();
  expect(await refusal).toBe('Too light.');
  expect(server.commands.at(-1)).toEqual({ type: 'add-goods', to: stash, goods: { items: [old] } });
});

test.each(itemParts)('an item gains and loses the part $label', ({ blank }) => {
  const bare = { name: 'Rod', count: 1 };
  const withPart = { ...bare, ...togglePart(bare, blank) };
  expect([bare, withPart].map((item) => hasPart(item, blank))).toEqual([false, true]);
  expect({ ...withPart, ...togglePart(withPart, blank) }).toEqual(bare);
});

test('a finished item has no blanks, and its parts follow its name', () => {
  const draft = {
    name: ' Ember rod ',
    count: 1,
    weight: null,
    price: 250,
    charges: { left: 5, most: 3, at_dawn: '' },
    worn: { name: 'Rod', modifiers: { absorbs: ['fire'] } },
    powers: [
      { id: 'ember-rod-spark', name: 'Snap', uses_up: 'Rod' },
      { id: '', name: 'Spark', uses_up: 'Oil', charges: 2 },
    ],
  };
  const item = finishedItem(draft, 'Rod');
  expect(item).toStrictEqual({
    name: 'Ember rod',
    count: 1,
    price: 250,
    charges: { left: 3, most: 3 },
    worn: { name: 'Ember rod', modifiers: { absorbs: ['fire'] } },
    powers: [
      { id: 'ember-rod-spark', name: 'Snap', uses_up: 'Ember rod' },
      { id: 'ember-rod-spark-2', name: 'Spark', uses_up: 'Oil', charges: 2 },
    ],
  });
  expect(itemSummary(item)).toBe('absorbs fire · Snap, Spark · 25 sp');
  expect(finishedItem({ ...draft, charges: undefined }, 'Rod').powers[1].charges).toBeUndefined();
});

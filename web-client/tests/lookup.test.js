import { expect, test } from 'vitest';
import { entriesOf } from '../src/lookup/entries';
import { mostResults, Palette } from '../src/lookup/palette.svelte';
import { excerptOf, ranked } from '../src/lookup/ranking';
import { lastOutcome, plainRow } from '../src/lookup/rolling';

const entry = (name, text = '', tags) => ({ name, group: 'Things', text, tags });
const names = (entries) => entries.map(({ name }) => name);
const found = (entries, query) => names(ranked(entries, query));

test('a name beats a label, which beats the text, and the whole name beats its parts', () => {
  const entries = [
    entry('Flint', 'It lights a fire.'),
    entry('Salamander', '', 'fire elemental'),
    entry('Campfire'),
    entry('Wall of fire'),
    entry('Fireball'),
    entry('Fire'),
    entry('Water'),
  ];
  expect(found(entries, 'fire')).toEqual([
    'Fire',
    'Fireball',
    'Wall of fire',
    'Campfire',
    'Salamander',
    'Flint',
  ]);
});

test('every word must fit, by its start and in any order', () => {
  const entries = [entry('Potion of greater healing'), entry('Potion of flying')];
  expect(found(entries, ' heal  POT')).toEqual(['Potion of greater healing']);
  expect(found(entries, 'potion swimming')).toEqual([]);
  expect(found(entries, '(*')).toEqual([]);
});

test.each([
  ['armor', 'Plate armour'],
  ['armou', 'Plate armour'],
  ['paralysed', 'Paralyzed'],
  ['traveling', 'Activities while travelling'],
  ['thieves’ tools', "Thieves' tools"],
  ['deja', 'Déjà vu'],
  ['torches', 'Torch'],
  ['hide', 'Hiding'],
  ['grapple', 'Grappling'],
])('"%s" finds %s', (query, name) => {
  expect(found([entry('Rope'), entry(name)], query)).toEqual([name]);
});

test('a number is matched whole', () => {
  const monsters = ['1', '1/4', '10', '4'].map((rating) => entry(`M${rating}`, '', `cr ${rating}`));
  expect(found(monsters, 'cr 1/4')).toEqual(['M1/4']);
  expect(found(monsters, 'cr 10')).toEqual(['M10']);
  expect(found([entry('Lich', '', 'cr 21'), entry('Ogre', '', 'cr 2')], 'cr 2')).toEqual(['Ogre']);
});

test('an excerpt shows a match in the text, without its markup', () => {
  const tasks = entry('Tasks', '| DC | Task |\n| 20 | A door; a statue; **bursting** manacles |');
  expect(excerptOf(tasks, 'manacle')).toBe('…statue; bursting manacles');
  expect(excerptOf(tasks, 'task')).toBeUndefined();
});

const wind = {
  id: 'wind',
  label: 'Wind',
  die: 4,
  rows: [
    { from: 1, text: 'Calm.' },
    { from: 2, to: 4, text: 'It blows at [[1d4*10]] mph.' },
  ],
};
const articles = [
  { id: 'cover', label: 'Cover', group: 'Combat', text: 'A wall helps.' },
  { id: 'weather', label: 'Weather', group: 'Travel', text: 'Roll for the wind.' },
];
const spell = (name) => ({ id: name, name, level: 3, school: 'Evocation', text: '' });

function paletteOf(spells = ['Wind Wall']) {
  const palette = new Palette();
  const compendium = { items: [], spells: spells.map(spell) };
  palette.entries = entriesOf({ articles, tables: [wind], compendium });
  return palette;
}

test('the table’s own gear stands in for the shipped, and its conditions are put into words', () => {
  const compendium = { spells: [], items: [{ name: 'Rope', price: 100 }] };
  const rules = {
    items: [{ name: 'Rope', price: 150 }],
    conditions: [{ id: 'cold', modifiers: { disadvantage: ['attack'] } }],
  };
  const conditions = [{ id: 'cold', label: 'Cold' }];
  expect(entriesOf({ compendium, rules, conditions })).toMatchObject([
    { name: 'Cold', text: 'disadvantage on attack' },
    { name: 'Rope', aside: '15 sp' },
  ]);
});

test('tables of one group are listed together, wherever their file has them', () => {
  const tables = ['Weather', 'Traps', 'Weather'].map((group, id) => ({ ...wind, id, group }));
  const groups = entriesOf({ tables }).map(({ group }) => group);
  expect(groups).toEqual(['Tables: weather', 'Tables: weather', 'Tables: traps']);
});

test('the screen is browsed without the long lists, and a query searches them all', () => {
  const palette = paletteOf();
  expect(names(palette.listed)).toEqual(['Cover', 'Weather', 'Wind']);
  palette.query = 'wind';
  expect(names(palette.listed)).toEqual(['Wind', 'Wind Wall', 'Weather']);
  palette.turnShelf(-1);
  expect([palette.shelf, names(palette.listed)]).toEqual(['spells', ['Wind Wall']]);
  palette.turnShelf(1);
  expect(palette.shelf).toBeUndefined();
});

test('the choice goes round the list, outlasts closing, and starts over with a new query', () => {
  const palette = paletteOf();
  palette.query = 'wind';
  palette.move(-1);
  palette.open();
  expect(palette.current.name).toBe('Weather');
  palette.query = 'win';
  expect(palette.current.name).toBe('Wind');
  palette.query = 'nothing';
  palette.move(1);
  expect(palette.current).toBeUndefined();
  palette.open('tables');
  expect(names(palette.listed)).toEqual(['Wind']);
});

test('a search lists only its best, but a shelf is listed whole', () => {
  const palette = paletteOf(Array.from({ length: 100 }, (_, index) => `Zap ${index}`));
  palette.query = 'zap';
  expect([palette.found.length, palette.listed.length]).toEqual([100, mostResults]);
  palette.open('spells');
  expect(palette.listed).toHaveLength(100);
});

test('a table shows its last roll that has not been undone', () => {
  const line = (comment, total, text, struck = false) => {
    const facts = [{ text: `${comment}: ${text}`, roll: { comment, total } }];
    return { struck, time: 0, event: { type: 'account', facts } };
  };
  const log = {
    8: line('Wind', 1, 'Calm.'),
    9: line('Wind', 3, 'It blows at 20 mph.'),
    10: line('Wind', 1, 'Calm.', true),
    11: line('Rain', 2, 'Drizzle.'),
  };
  expect(lastOutcome(log, wind)).toMatchObject({
    face: 3,
    row: wind.rows[1],
    text: 'It blows at 20 mph.',
  });
  expect(lastOutcome({}, wind)).toBeUndefined();
  expect(plainRow(wind.rows[1].text)).toBe('It blows at 1d4 × 10 mph.');
});

import { expect, test } from 'vitest';

import { evening } from './support/evening.js';
import { shipped } from './support/rulesets.js';

const referenceOf = (tab) => tab.find({ type: 'read-reference' });
const tablesOf = async (dm) => (await dm.find({ type: 'read-rules' })).tables;
const between = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

async function seated(ruleset) {
  const { host, dmSeat, player, playerSeat } = await evening();
  const [dm, tab] = [await host.sit(dmSeat), await player.sit(playerSeat)];
  await dm.do({ type: 'edit-table', ruleset });
  return { dm, tab };
}

async function articleOf(tab, id) {
  return (await referenceOf(tab)).articles.find((article) => article.id === id).text;
}

function factsOf({ view }) {
  return Object.values(view.log).flatMap(({ event }) => event.facts ?? []);
}

test.each(shipped)('each random table of %s covers its die exactly once', async (ruleset) => {
  const { dm } = await seated(ruleset);
  const tables = await tablesOf(dm);
  expect(tables.map(({ id }) => id)).toEqual(expect.arrayContaining(['wild-magic', 'wind']));
  for (const { id, die, rows } of tables) {
    const faces = rows.flatMap(({ from, to = from }) => between(from, to)).sort((a, b) => a - b);
    expect(faces, id).toEqual(between(1, die));
  }
});

test.each(shipped)('the articles of %s name real options, and leave no brace', async (ruleset) => {
  const { dm } = await seated(ruleset);
  const { articles } = await referenceOf(dm);
  expect(articles.map(({ id }) => id)).toContain('cover');
  for (const { id, text, options = [] } of articles) {
    expect(text, id).not.toMatch(/[{}]/);
    expect(Object.keys(dm.view.table.options), id).toEqual(expect.arrayContaining(options));
  }
});

test('an article gives this table’s numbers and house rules', async () => {
  const { dm, tab } = await seated('standard');
  expect(await articleOf(tab, 'cover')).toContain('| Half | +2 to AC');
  expect(await articleOf(tab, 'attacks')).not.toContain('opposite side');

  await dm.do({ type: 'edit-table', options: { 'half-cover': 3, flanking: 'opposite' } });
  expect(await articleOf(tab, 'cover')).toContain('| Half | +3 to AC');
  expect(await articleOf(tab, 'attacks')).toContain('opposite side');
  expect(await articleOf(tab, 'cover')).not.toContain('opposite side');
});

test('a player gets the articles and terrains, but no traps or objects', async () => {
  const { dm, tab } = await seated('standard');
  const { traps, objects, ...open } = await referenceOf(dm);
  expect(traps.map(({ id }) => id)).toContain('pit');
  expect([objects[0].id, open.terrains[0].id]).toEqual(['wooden-door', 'road']);
  expect(await referenceOf(tab)).toEqual(open);
});

test('every shipped table rolls, and tells the row of its face with the dice rolled', async () => {
  const { dm } = await seated('standard');
  for (const { id, label, rows } of await tablesOf(dm)) {
    await dm.do({ type: 'roll-table', table: id });
    const { text, roll } = factsOf(dm).find((fact) => fact.roll?.comment === label);
    const row = rows.find(({ from, to = from }) => from <= roll.total && roll.total <= to);
    const masked = (words) => words.replace(/\[\[.*?\]\]|\d+/g, '#');
    expect(masked(text)).toBe(masked(`${label}: ${row.text}`));
    expect(text).not.toContain('[[');
  }
});

test('dice in a row give a number, which a secret roll keeps from the players', async () => {
  const { dm, tab } = await seated('standard');
  const rows = '[{ from = 1, to = 2, text = "It is [[1d4*10]] ft deep." }]';
  await dm.do({ type: 'edit-table', file: `tables = [{ id = "well", die = 2, rows = ${rows} }]` });
  const told = (seat) => factsOf(seat).filter(({ text }) => text.startsWith('Well'));

  await dm.do({ type: 'roll-table', table: 'well', secret: true });
  await dm.do({ type: 'roll-table', table: 'well' });
  await tab.catchUp();
  const depth = { text: expect.stringMatching(/^Well: It is [1-4]0 ft deep\.$/) };
  expect(told(dm)).toMatchObject([depth, depth]);
  expect(told(tab)).toEqual([told(dm)[1]]);
});

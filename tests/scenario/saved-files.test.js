// Rulesets and scenarios as people really save them.

import { expect, test } from 'vitest';

import { shown, written } from '../server/support/rulesets.js';
import { earshot } from '../server/support/server.js';

const windows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;

const ruleset = `name = "Château d’Ys"
extends = "wise-counsel"

[options]
flanking = "opposite"

[[items]]
name = "Épée"
weapon.damage = { formula = "1d8", type = "piercing" }

[[tables]]
id = "night"
die = 2
rows = [
  { from = 1, text = "“Who’s there?”" },
  { from = 2, text = "[[1d4]] wolves." },
]

[[terrains]]
id = "tundra"
encounter_distance = "6d6*10"

[[traps]]
id = "thin-ice"
trap.impact.fall = 10

[[objects]]
id = "ice-wall"
sturdiness = { armour_class = 13, hit_points = 30 }

[[articles]]
id = "cold"
text = '''
The cold bites.

It bites again.
'''
`;

test.each([
  ['a byte order mark and CRLF', 'ours.toml', windows(ruleset)],
  ['the extension that Notepad adds', 'Règles.TOML.txt', ruleset],
  [
    'capitals in its options',
    'ours.toml',
    ruleset
      .replace('flanking = "opposite"', 'Flanking = "OPPOSITE"')
      .replace('[options]', '[Options]')
      .replace('wise-counsel', 'Wise-Counsel'),
  ],
])('a ruleset with every kind of entry reads the same with %s', (_, name, text) => {
  const clean = shown(written({ 'ours.toml': ruleset }));
  expect(clean).toMatch(/Château d’Ys.*“Who’s there\?”/s);
  expect(shown(written({ [name]: text }))).toBe(clean);
});

test('an option that is given twice, in two letter cases, is refused', () => {
  const twice = ruleset.replace('[options]', '[options]\nFlanking = "opposite"');
  expect(earshot('ruleset', 'check', written({ 'ours.toml': twice })).stderr).toMatch(/twice/);
});

test('a ruleset whose own quotes are curly is refused at their line', () => {
  const file = written({ 'ours.toml': ruleset.replace('"opposite"', '“opposite”') });
  expect(earshot('ruleset', 'check', file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('line 5'),
  });
});

test('a scenario may have accents and any extension', () => {
  const scenario = {
    name: 'Duel à l’aube',
    scene: { size: [8, 4] },
    creatures: [
      { id: 'zoë', at: [1, 1] },
      { id: 'gob', side: 'enemy', at: [4, 1] },
    ],
    steps: [{ do: 'look', who: 'zoë', target: 'gob', expect: { awareness: 'seen' } }],
  };
  const file = written({ 'Épreuve.JSON.txt': windows(JSON.stringify(scenario, null, 2)) });
  expect(earshot('scenario', file)).toMatchObject({ status: 0, stdout: '1 passed, 0 failed\n' });
});

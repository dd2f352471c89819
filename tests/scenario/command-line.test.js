import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

import { earshot, scratch } from '../server/support/server.js';

const ann = { id: 'ann', at: [1, 1] };
const gob = { id: 'gob', side: 'enemy', at: [4, 1] };
const look = { do: 'look', who: 'ann', target: 'gob' };
const duel = { name: 'duel', scene: { size: [8, 4] }, creatures: [ann, gob], steps: [look] };

/** Writes the files into a new folder, and gives their paths. */
function write(files) {
  const folder = scratch();
  return Object.entries(files).map(([name, content]) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content, null, 2));
    return path;
  });
}

function play(scenarios, otherFiles = {}, ...flags) {
  const [file] = write({ 'cases.json': scenarios, ...otherFiles });
  return { file, ...earshot('scenario', file, ...flags) };
}

const entries = (scenarios, otherFiles) => JSON.parse(play(scenarios, otherFiles, '--json').stdout);

test('scenarios that pass print only their count, over all files', () => {
  const files = write({ 'one.json': duel, 'two.json': [duel, duel] });
  expect(earshot('scenario', ...files)).toMatchObject({
    status: 0,
    stdout: '3 passed, 0 failed\n',
    stderr: '',
  });
});

test('a failure names the file, the scenario, the step, the expected and the found', () => {
  const steps = [look, { ...look, expect: { cover: 'half', awareness: 'seen' } }];
  const { file, status, stdout } = play([{ ...duel, steps }, duel]);
  expect(status).toBe(1);
  expect(stdout).toBe(
    `${file}: "duel": step 2 (look): expected cover "half", found "none"\n1 passed, 1 failed\n`,
  );
});

test('a refusal fails a step that expects anything else, and the other way round', () => {
  const steps = [
    { do: 'move', who: 'ann', path: [[7, 3]], expect: { provokes: [] } },
    { do: 'move', who: 'ann', path: [[7, 3]], expect: { refused: 'Too far.' } },
    { ...look, expect: { refused: true } },
  ];
  expect(play({ ...duel, steps }).stdout.split('\n')).toEqual([
    expect.stringMatching(/step 1 .* found .*one square at a time/),
    expect.stringMatching(/step 2 .*"Too far.", found .*one square at a time/),
    expect.stringMatching(/step 3 .*refused.* found .*"seen"/),
    '0 passed, 1 failed',
    '',
  ]);
});

test('--json reports every step, goes on after a refusal, and judges nothing', () => {
  const steps = [
    { ...look, expect: { cover: 'total' } },
    { do: 'move', who: 'ann', path: [[7, 3]] },
    { do: 'move', who: 'ann', path: [[2, 2]], careful: true },
    { do: 'condition', who: 'ann', name: 'prone' },
    { do: 'sheet', who: 'ann' },
    { do: 'speak', who: 'gob', language: 'goblin' },
    { do: 'roll', formula: '3d6+1', dice: [6, 5] },
    { do: 'roll', formula: 'd6', dice: [2, 5] },
  ];
  const { status, stdout } = play([{ ...duel, steps }, { name: 'bare' }], {}, '--json');
  const reason = expect.any(String);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual([
    {
      name: 'duel',
      results: [
        {
          ...{ cover: 'none', obscurement: 'none', audible: true, awareness: 'seen' },
          reasons: { cover: reason, obscurement: reason, audible: reason, awareness: reason },
        },
        { refused: 'A walk goes one square at a time.' },
        { provokes: [] },
        {},
        {
          at: [2, 2],
          hp: 20,
          max_hp: 20,
          temp_hp: 0,
          ac: 12,
          speed: 30,
          exhaustion: 0,
          life: 'up',
          conditions: ['prone'],
          effects: [],
          abilities: { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 },
          hit_dice: 0,
          elevation: 0,
          light: '',
          goods: '',
          charges: {},
          xp: 0,
          proficiency: 2,
          items: {},
          coins: {},
          notes: {},
        },
        { heard: ['ann'], understood: [] },
        { total: 13 },
        { total: 2 },
      ],
    },
    { name: 'bare', error: expect.stringContaining('"scene" is missing') },
  ]);
});

const withScene = (keys) => ({ scene: { ...duel.scene, ...keys } });
const withGob = (keys) => ({ creatures: [ann, { ...gob, ...keys }] });
const withStep = (step) => ({ steps: [step] });

test.each([
  ['"creature" is not a known key', { creature: [] }],
  ['"scene.ambiant" is not a known key', withScene({ ambiant: 'dim' })],
  ['"scene.ambient" must be one of dark, dim, bright', withScene({ ambient: 'dusk' })],
  ['"size" must be from 1 to 2500', withScene({ size: [2501, 4] })],
  ['at most 250000 squares', withScene({ size: [501, 500] })],
  ['wall 1: "form" is not a known key', withScene({ walls: [{ form: [0, 0], to: [1, 1] }] })],
  ['wall 1: "from" and "to" are the same', withScene({ walls: [{ from: [1, 1], to: [1, 1] }] })],
  ['light 1: "radius" is not a known key', withScene({ lights: [{ at: [0, 0], radius: 5 }] })],
  ['area 1: "rect" must be [x, y, width', withScene({ areas: [{ kind: 'fog', rect: [1, 1] }] })],
  ['creature "gob": "stelth" is not a known key', withGob({ stelth: 12 })],
  ['creature "gob": "senses.darkvison" must be one of', withGob({ senses: { darkvison: 60 } })],
  ['creature "gob": "skills.preception" must be one of', withGob({ skills: { preception: 2 } })],
  ['creature "gob": "conditions": There is no condition', withGob({ conditions: ['blind'] })],
  ['creature "gob": "light": There is no light source', withGob({ light: 'tourch' })],
  ['creature "gob": "at" [8, 1]: gob would be off the map', withGob({ at: [8, 1] })],
  ['creature "gob": "at" [-1, 1]: gob would be off the map', withGob({ at: [-1, 1] })],
  ['"at" [7, 1]: gob would be off the map', withGob({ at: [7, 1], size: 'large' })],
  ['"at" [4, 1]: gob cannot stand on', withScene({ walls: [{ from: [4.5, 0], to: [4.5, 4] }] })],
  ['creature "ann": Another creature has the same "id"', withGob({ id: 'ann' })],
  ['step 1 (lok): "do" cannot be "lok"', withStep({ ...look, do: 'lok' })],
  ['step 1 (look): "traget" is not a known key', withStep({ ...look, traget: 'gob' })],
  ['"expect": "covr" is not a known key', withStep({ ...look, expect: { covr: 'none' } })],
  ['step 1 (look): "target" names no creature: "orc"', withStep({ ...look, target: 'orc' })],
  ['step 1 (door): "id" names no door: "gate"', withStep({ do: 'door', id: 'gate' })],
  ['step 1 (hide): "dice" has 21 for a d20', withStep({ do: 'hide', who: 'gob', dice: [21] })],
  ['trap 1: "kind" names no trap: "pot"', withScene({ traps: [{ at: [2, 2], kind: 'pot' }] })],
  ['step 1 (spring): Nothing lies "at" [2, 2]', withStep({ do: 'spring', at: [2, 2] })],
  ['"item" names no item: "potoin"', withStep({ ...look, do: 'use', item: 'potoin' })],
  ['either "target" or "square"', withStep({ do: 'attack', who: 'ann' })],
  ['"order" must name each', withStep({ do: 'combat', order: ['ann', 'ann'] })],
  ['must be in the "order"', withStep({ do: 'combat', order: ['ann'], surprised: ['gob'] })],
  ['"amount" cannot be below 0', withStep({ do: 'heal', who: 'ann', amount: -1 })],
  ['"kind" must be one of short, long', withStep({ do: 'rest', kind: 'nap' })],
  ['No earlier step gave "ann"', withStep({ do: 'effect', who: 'ann', id: 'a', on: false })],
  ['"choice" must be one of', withStep({ do: 'damage', who: 'ann', amount: 1, choice: 'flee' })],
  ['"level" must be 1', withStep({ do: 'condition', who: 'ann', name: 'prone', level: 2 })],
  ['"conditions" has "prone:two"', withGob({ conditions: ['prone:two'] })],
  ['"conditions": Prone has no levels', withGob({ conditions: ['prone:2'] })],
  ['"items" names no item: "scroll-of-firebal"', withGob({ items: { 'scroll-of-firebal': 1 } })],
  ['"player" needs a "who"', withStep({ do: 'next-turn', player: true })],
  ['Only the DM takes such a step', withStep({ do: 'exhaust', who: 'ann', player: true })],
  ['"toml": Line 2: There is no option', { toml: ['[options]', 'flankng = "off"'] }],
  ['both "ruleset" and "toml"', { ruleset: 'realms', toml: ['extends = "gritty"'] }],
  ['"react" names no creature', withStep({ ...look, react: ['orc'] })],
  ['"monster" names no monster', withGob({ monster: 'gobiln' })],
  ['"abilities.strength" must be one of', withGob({ abilities: { strength: 12 } })],
  ['"hp": Hit points', withGob({ hp: 30, max_hp: 20 })],
  ['"name": A creature', withGob({ name: '' })],
  ['"options": There is no option called "keen-sense"', { options: { 'keen-sense': true } }],
  ['"ruleset": "wise-council" is neither a shipped ruleset', { ruleset: 'wise-council' }],
  ['"map": Cannot read', { scene: { map: 'missing.dd2vtt' } }],
])('a mistake is an error that says %s, and the next scenario is played', (cause, change) => {
  const { file, status, stdout } = play([{ ...duel, ...change }, duel]);
  expect(status).toBe(1);
  expect(stdout).toContain(`${file}: "duel": `);
  expect(stdout).toContain(cause);
  expect(stdout).toMatch(/\n1 passed, 1 failed\n$/);
});

test.each([
  ['{"name": "duel",\n}', /not valid JSON.*line 2/],
  ['', /not valid JSON/],
  ['{"name": "a", "name": "b"}', /the key "name" twice/],
  ['['.repeat(100_000), /nests deeper/],
  ['"duel"', /one scenario or a list/],
])('a file that holds no scenarios is refused with its name (%#)', (text, cause) => {
  const { file, status, stdout, stderr } = play(text, {}, '--json');
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain(file);
  expect(stderr).toMatch(cause);
});

test('a missing file is refused with its name', () => {
  const { status, stderr } = earshot('scenario', join(scratch(), 'gone.json'));
  expect(status).toBe(1);
  expect(stderr).toMatch(/gone\.json: No such file/);
});

const tie = {
  ...duel,
  ...withScene({ ambient: 'dark' }),
  ...withGob({ stealth: 10 }),
  ruleset: 'rules/ours.toml',
};
const tieGoesTo = (scenario, files) =>
  ({ hidden: 'hider', located: 'viewer' })[entries(scenario, files)[0].results[0].awareness];
const ruleset = (base, options = '') => `name = "Ours"\nextends = "${base}"\n[options]\n${options}`;

test('a ruleset file takes what it extends, and the nearest option wins', () => {
  const ours = (text) => ({ 'rules/ours.toml': text });
  const base = { 'rules/base.toml': ruleset('wise-counsel', 'hiding-tie = "hider"') };
  expect(tieGoesTo(tie, ours(ruleset('wise-counsel')))).toBe('viewer');
  expect(tieGoesTo(tie, ours(ruleset('standard')))).toBe('hider');
  expect(tieGoesTo(tie, { ...ours(ruleset('base.toml')), ...base })).toBe('hider');
  expect(tieGoesTo(tie, { ...ours(ruleset('base.toml', 'hiding-tie = "viewer"')), ...base })).toBe(
    'viewer',
  );
  const options = { 'hiding-tie': 'viewer' };
  expect(tieGoesTo({ ...tie, options }, { ...ours(ruleset('base.toml')), ...base })).toBe('viewer');
});

test.each([
  [
    ruleset('standard', 'keen-sense = true'),
    /ours\.toml, line 4: There is no option called "keen-sense"/,
  ],
  [ruleset('standard', 'hiding-tie = '), /ours\.toml, line 4/],
  [ruleset('ours.toml'), /in a cycle/],
])('a mistake in a ruleset file is named (%#)', (toml, cause) => {
  expect(entries(tie, { 'rules/ours.toml': toml })[0].error).toMatch(cause);
});

test('a ruleset file that extends nothing extends the standard rules, and may add to them', () => {
  const files = { 'rules/ours.toml': '[[conditions]]\nid = "dazed"\nmodifiers.effects = ["deaf"]' };
  const steps = [look, { do: 'condition', who: 'ann', name: 'dazed' }, look];
  expect(entries({ ...tie, steps }, files)[0].results).toMatchObject([
    { awareness: 'hidden', audible: true },
    {},
    { audible: false },
  ]);
});

test('files as Windows saves them read like clean ones', () => {
  const windows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  const files = { 'rules/ours.toml': windows(ruleset('standard')) };
  expect(tieGoesTo(windows(JSON.stringify(tie, null, 2)), files)).toBe('hider');
});

test('a map beside the scenario brings its walls, doors and lights', () => {
  const [file] = write({
    'cases.json': {
      scene: { map: 'cellar.dd2vtt', ambient: 'dark' },
      creatures: [
        { ...ann, at: [2, 0] },
        { ...gob, at: [2, 2] },
      ],
      steps: [look, { do: 'door', near: [2.5, 1], open: true }, look],
    },
  });
  const cellar = new URL('../import/maps/cellar.dd2vtt', import.meta.url);
  copyFileSync(cellar, join(dirname(file), 'cellar.dd2vtt'));
  expect(JSON.parse(earshot('scenario', file, '--json').stdout)[0].results).toMatchObject([
    { cover: 'total', obscurement: 'heavy' },
    {},
    { cover: 'none', obscurement: 'none' },
  ]);
});

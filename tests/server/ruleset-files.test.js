import { symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';

import {
  examplesIn,
  expectSound,
  filesIn,
  inProject,
  optionsIn,
  shipped,
  shown,
  written,
} from './support/rulesets.js';
import { earshot, scratch } from './support/server.js';

/** What `check` says of a file that it must refuse, without the program's name or the folder. */
function refusalOf(file) {
  const { status, stdout, stderr } = earshot('ruleset', 'check', file);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  return stderr
    .replace(/^earshot: /, '')
    .replaceAll(`${dirname(file)}/`, '')
    .trim();
}

const mistakesIn = (...lines) => refusalOf(written({ 'ours.toml': lines.join('\n') }));

describe('a sound ruleset', () => {
  test.each([
    ...filesIn('rulesets/shipped', '.toml'),
    ...filesIn('rulesets/modules/data', '.toml'),
  ])('%s passes the check', (file) => expectSound(inProject(file)));

  test.each(shipped)('%s is shown as a file that shows the same', (name) => {
    const file = written({ 'shown.toml': shown(name) });
    expectSound(file);
    expect(shown(file)).toBe(shown(name));
  });

  test('that is shipped is shown whatever the case of its name', () => {
    expect(shown('Gritty')).toBe(shown('gritty'));
  });

  test('with entries of its own is shown as a file that shows the same', () => {
    const once = shown(written({ 'north.toml': examplesIn('docs/rulesets.md', 'toml')[0] }));
    expect(once).toMatch(/chilled.*Ice pick.*blubber-lamp.*night-in-the-open/s);
    expect(shown(written({ 'shown.toml': once }))).toBe(once);
  });

  test('lies over the files that it extends, each found from the one before', () => {
    const file = written({
      'ours.toml':
        'extends = "club/house.toml"\noptions.carry = 12\nlights = [{ id = "orb", dim = 35 }]',
      'club/house.toml': 'extends = "base.toml"\noptions = { carry = 8, flanking = false }',
      'club/base.toml':
        'extends = "gritty"\noptions.keen-senses = true\nlights = [{ id = "orb", dim = 15 }]',
    });
    const toml = shown(file);
    expect(optionsIn(toml)).toEqual(
      expect.arrayContaining([
        'carry = 12',
        'flanking = "off"',
        'keen-senses = true',
        'wielding = true',
      ]),
    );
    expect(toml).toContain('extends = "gritty"');
    expect(toml.match(/dim = \d+/g)).toEqual(['dim = 35']);
  });

  test('reads the same as saved on Windows', () => {
    const toml = 'name = "Château"\nextends = "realms"\n\n[options]\ncarry = 12\n';
    const windows = `\uFEFF${toml.replaceAll('\n', '\r\n')}`;
    expect(shown(written({ 'a.toml': windows }))).toBe(shown(written({ 'a.toml': toml })));
  });
});

describe('mistakes', () => {
  test('are all reported at once, each with its line', () => {
    const report = mistakesIn(
      'name = 7',
      '[options]',
      'flanking = "sideways"',
      'carry = 31',
      'wielding = "yes"',
      '[[conditions]]',
      'id = "chilled"',
      'shows = "very"',
      '[[lights]]',
      'id = "orb"',
    );
    expect(report.split('\n')).toEqual([
      'ours.toml, line 1: "name" must be text.',
      'ours.toml, line 3: "flanking" is one of off, after-hit, opposite.',
      'ours.toml, line 4: "carry" is a whole number from 1 to 30.',
      'ours.toml, line 5: "wielding" is true or false.',
      'ours.toml, line 8: "shows" must be true or false.',
      'ours.toml, line 9: In lights, "orb": It needs a "bright" or a "dim" radius.',
    ]);
  });

  test('beyond the first twenty are counted', () => {
    const unknown = Array.from({ length: 25 }, (_, i) => `option-${i} = true`);
    const lines = mistakesIn('[options]', ...unknown).split('\n');
    expect(lines.slice(19)).toEqual([
      expect.stringMatching(/line 21: .*"option-19"/),
      'There are 5 more mistakes.',
    ]);
  });

  test.each([
    ['options.flankng = "opposite"', 'flanking'],
    ['options.keen_senses = true', 'keen-senses'],
    ['options.Weilding = true', 'wielding'],
    ['options.flanking = "oposite"', 'opposite'],
    ['extend = "realms"', 'extends'],
    ['extends = "grity"', 'gritty'],
    ['conditions = [{ id = "cold", modifiers.efects = [] }]', 'effects'],
    ['items = [{ name = "Pick", weapon.long-range = 60 }]', 'long_range'],
  ])('such as %s are given the nearest name', (line, name) => {
    expect(mistakesIn(line)).toContain(`Did you mean "${name}"?`);
  });

  test('that resemble no name are given none', () => {
    expect(mistakesIn('options.xyzzy = true')).toBe(
      'ours.toml, line 1: There is no option called "xyzzy".',
    );
  });

  test.each([
    ['standard', 'quiet-range = 20', 'hearing-ranges = "rolled"'],
    ['standard', 'loud-range = 200', 'hearing-ranges = "rolled"'],
    ['wise-counsel', 'quiet-range = 90', 'normal-range = 60'],
    ['wise-counsel', 'loud-range = 30', 'normal-range = 60'],
    ['realms', 'half-cover = 6', 'three-quarters-cover = 5'],
  ])('name both of a pair: under %s, %s and %s', (base, set, inherited) => {
    const report = mistakesIn(`extends = "${base}"`, '[options]', set);
    expect(report).toMatch(/^ours\.toml, line 3: .* cannot go with .*$/);
    expect(report).toContain(set);
    expect(report).toContain(inherited);
  });

  const rows = (...faces) => faces.map((it) => `{ ${it}, text = "Rain." }`).join(', ');
  const d4 = (rowsOfIt) => `tables = [{ id = "sky", die = 4, rows = [${rowsOfIt}] }]`;

  test.each([
    [d4(rows('from = 1, to = 3')), /No row has the 4/],
    [d4(rows('from = 1, to = 3', 'from = 3, to = 4')), /More than one row has the 3/],
    [d4(rows('from = 1, to = 5')), /"to" must be from 1 to 4/],
    ['conditions = [{ id = "Very Cold" }]', /lower case/],
    ['conditions = [{ id = "cold" }, { id = "cold" }]', /defined twice/],
    ['conditions = [{ id = "dead" }]', /must keep the effect "unaware"/],
    ['conditions = [{ id = "unconscious" }]', /must keep the effect "unaware"/],
    ['conditions = [{ id = "cold", modifiers.bonuses.attack = "1/(1d2-2)" }]', /divide by 0/],
    ['traits = [{ id = "swift", quickens = ["dsah"] }]', /no action called "dsah"/],
    ['items = [{ name = "Tea", power.impact.cures = ["icy"] }]', /no condition called "icy"/],
    ['items = [{ name = "!!!" }]', /a letter or a digit/],
    ['conditions = [{ id = "cold", stacks = true }]', /need "levels"/],
    ['conditions = [{ id = "cold", modifiers.effects = ["icy"] }]', /must be one of blind, /],
    ['conditions = [{ id = "cold", modifiers.bonuses.attack = "1d" }]', /"1d"/],
    ['lights = [{ id = "orb", dim = 5, color = "red" }]', /colour is written like/],
    ['items = [{ name = "Bow", weapon.ranged = true }]', /needs a range/],
    ['items = [{ name = "Page", scroll = "firebal" }]', /no spell called "firebal"/],
    ['items = [{ name = "Ice", power.impact.conditions = ["icy"] }]', /no condition called "icy"/],
    ['[items]\nname = "Pick"', /each under \[\[items\]\]/],
    ['wielding = true', /An option goes under \[options\]/],
  ])('in what is added are explained: %s', (toml, cause) => {
    const report = mistakesIn(toml);
    expect(report).toMatch(/^ours\.toml, line 1: /);
    expect(report).toMatch(cause);
  });

  test('in an extended file name that file', () => {
    const files = { 'ours.toml': 'extends = "base.toml"', 'base.toml': '\noptions.carry = 0' };
    expect(refusalOf(written(files))).toContain('base.toml, line 2: "carry" is a whole number');
  });
});

describe('"extends"', () => {
  test('cannot name its own file', () => {
    expect(mistakesIn('extends = "./ours.toml"')).toContain('cycle: ours.toml, and ours.toml');
  });

  test('cannot lead back through another', () => {
    const files = { 'a.toml': 'extends = "b.toml"', 'b.toml': 'extends = "a.toml"' };
    expect(refusalOf(written(files))).toContain('cycle: a.toml, b.toml, and a.toml again');
  });

  test('cannot lead back through a link to a folder', () => {
    const file = written({ 'a.toml': 'extends = "here/a.toml"' });
    symlinkSync('.', join(dirname(file), 'here'));
    expect(refusalOf(file)).toContain('cycle');
  });

  test('leads through sixteen files, and no more', () => {
    const chain = (length) => {
      const base = (i) => (i + 1 < length ? `${i + 1}.toml` : 'realms');
      const files = Array.from({ length }, (_, i) => [`${i}.toml`, `extends = "${base(i)}"`]);
      return written(Object.fromEntries(files));
    };
    expectSound(chain(16));
    expect(refusalOf(chain(17))).toContain('more than 16 files');
  });
});

describe('a file that is no ruleset', () => {
  const item = (member) => `items = [{ name = "Pick", ${member} }]`;

  test.each([
    ['nothing', '', /is empty/],
    ['JSON', '{"name": "Ours"}', /line 1: /],
    ['an open string', '\nname = "Ours', /line 2: /],
    ['an open heading', '[', /line 1: /],
    ['a heading without a name', '[=]', /line 1: /],
    ['a list closed by a brace', 'lights = [}', /line 1: /],
    ['a key given twice', 'name = "A"\nname = "B"', /line 2: .*redefine/],
    ['too many bytes', `# ${'x'.repeat(40_000)}`, /at most 40000 bytes/],
    ['a deeply dotted key', `${'a.'.repeat(19_000)}a = 1`, /deeper than 16/],
    ['a deeply dotted heading', `[items.${'a.'.repeat(19_000)}a]`, /deeper than 16/],
    ['deep lists', `items = ${'['.repeat(19_000)}${']'.repeat(19_000)}`, /line 1: .*depth/],
    ['a date for a name', 'name = 2024-05-01', /"name" must be text/],
    ['a date for an option', 'options.carry = 2024-05-01', /"carry" .*whole number/],
    ['a time for a number', item('count = 07:32:00'), /"count" must be a whole number/],
    ['nan for an option', 'options.carry = nan', /"carry" .*whole number/],
    ['inf for an option', 'options.carry = inf', /"carry" .*whole number/],
    ['a fraction for an option', 'options.carry = 10.5', /"carry" .*whole number/],
    ['a huge option', 'options.carry = 4294967306', /"carry" .*whole number/],
    ['a number beyond 64 bits', 'options.carry = 99999999999999999999', /line 1: .*64 bits/],
    ['nan for a weight', item('weight = nan'), /weight/],
    ['inf for a weight', item('weight = -inf'), /weight/],
    ['a huge weight', item('weight = 1e308'), /weight must be from 0/],
    ['a huge count', item('count = 4294967297'), /"count" is out of range/],
    ['a huge die', 'tables = [{ id = "sky", die = 2000000000 }]', /"die" must be from 2 to/],
    ['a huge light', 'lights = [{ id = "orb", bright = 2147483647, dim = 1 }]', /bright radius/],
    ['huge dice', item('weapon.damage.formula = "999999999d999999999"'), /999999999d/],
  ])('is refused with its cause: %s', (_, toml, cause) => {
    expect(mistakesIn(toml)).toMatch(cause);
  });

  test('is refused if it is not UTF-8', () => {
    const file = written({ 'ours.toml': Buffer.from('name = "Château"', 'latin1') });
    expect(refusalOf(file)).toMatch(/line 1: .*utf-8/i);
  });

  test('is refused if it is missing, or a folder', () => {
    expect(refusalOf(join(scratch(), 'ours.toml'))).toMatch(/No such file/);
    expect(refusalOf(scratch())).toMatch(/Is a directory/);
  });
});

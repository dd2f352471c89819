// What the docs say of rulesets is what the program does.

import { expect, test } from 'vitest';

import {
  examplesIn,
  expectSound,
  filesIn,
  optionsIn,
  shipped,
  shown,
  textOf,
  written,
} from './support/rulesets.js';
import { earshot } from './support/server.js';

const guide = textOf('docs/rulesets.md');
const definitions = JSON.parse(earshot('schema').stdout).$defs;
const unmentioned = (names, page) => names.filter((name) => !page.includes(`\`${name}\``));

test('docs/options.md is what `earshot ruleset reference` prints', () => {
  expect(textOf('docs/options.md')).toBe(earshot('ruleset', 'reference').stdout);
});

test('every ruleset in the docs is sound', () => {
  // The TOML of that page is a spell.
  const pages = ['README.md', ...filesIn('docs', '.md')].filter((it) => it !== 'docs/spells.md');
  const examples = pages.flatMap((page) => examplesIn(page, 'toml'));
  expect(examples).not.toEqual([]);
  for (const example of examples) expectSound(written({ 'example.toml': example }));
});

test('the misspelling in the walk-through is reported as it says', () => {
  const north = examplesIn('docs/rulesets.md', 'toml')[0].replace('flanking', 'flankng');
  const [, report] = guide.match(/`(north\.toml, line .*)`/);
  expect(earshot('ruleset', 'check', written({ 'north.toml': north })).stderr).toContain(report);
});

test('the module in the walk-through is one that is built', () => {
  expect(examplesIn('docs/rulesets.md', 'cpp')).toEqual([
    textOf('rulesets/modules/size_limited_push.cpp'),
  ]);
});

test.each(shipped)('%s differs from standard in the options that the docs list', (name) => {
  const row = guide.split('\n').find((line) => line.startsWith(`| \`${name}\` |`));
  const listed = row.match(/[\w-]+ = [^`]+/g) ?? [];
  const usual = optionsIn(shown('standard'));
  expect(optionsIn(shown(name)).filter((line) => !usual.includes(line))).toEqual(listed.sort());
});

test.each([
  ...['Condition', 'LightSource', 'RandomTable', 'TableRow'].map((it) => [it, 'rulesets']),
  ...['Item', 'Weapon', 'Armour', 'Impact', 'Influence'].map((it) => [it, 'rulesets']),
  ...['Property', 'Occurrence', 'Tick'].map((it) => [it, 'rulesets']),
  ...['Modifiers', 'Effect', 'Matter'].map((it) => [it, 'combat']),
])('every member of %s is in docs/%s.md', (type, page) => {
  const members = definitions[type].enum ?? Object.keys(definitions[type].properties);
  expect(unmentioned(members, textOf(`docs/${page}.md`))).toEqual([]);
});

test.each(['questions', 'senses', 'moments'])('the docs list all the %s of a module', (header) => {
  const types = textOf(`engine/rules/${header}.hpp`).match(/(?<=^struct )\w+(?= \{)/gm);
  expect(unmentioned(types, guide)).toEqual([]);
});

test('no file of the engine names a ruleset', () => {
  const name = new RegExp(`"(${shipped.join('|')})"`);
  const files = filesIn('engine', 'pp');
  expect(files).toContain('engine/rules/rules.hpp');
  expect(files.filter((file) => name.test(textOf(file)))).toEqual([]);
});

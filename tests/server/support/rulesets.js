import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';

import { earshot, scratch } from './server.js';

export const inProject = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

export const textOf = (path) => readFileSync(inProject(path), 'utf8');

export const filesIn = (folder, ending) =>
  readdirSync(inProject(folder), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name}`);

export const shipped = readdirSync(inProject('rulesets/shipped')).map((name) =>
  name.replace('.toml', ''),
);

export const examplesIn = (page, language) =>
  [...textOf(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(
    ([, text]) => text,
  );

/** Writes the files into a new folder, and gives the path of the first. */
export function written(files) {
  const folder = scratch();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return join(folder, Object.keys(files)[0]);
}

export function expectSound(file) {
  const { status, stdout, stderr } = earshot('ruleset', 'check', file);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toContain('is sound');
}

export function shown(name) {
  const { status, stdout, stderr } = earshot('ruleset', 'show', name);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

/** The lines under `[options]`, such as `carry = 10`. */
export const optionsIn = (toml) => toml.match(/^\[options\]\n((?:.+\n)+)/m)[1].match(/.+/g);

// Every value of every option has a scenario that depends on it.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

import { Browser } from '../server/support/browser.js';
import { Server, earshot, scratch } from '../server/support/server.js';

const folder = fileURLToPath(new URL('cases/options', import.meta.url));
const scenarios = readdirSync(folder).flatMap((file) =>
  JSON.parse(readFileSync(join(folder, file), 'utf8')),
);

async function readCatalogue() {
  const server = await new Server().start();
  return (await new Browser(server).home()).catalogue;
}

/** For a number: those of the shipped rulesets and of the scenarios, and at least two. */
function valuesOf({ name, choices, bounds }, rulesets) {
  if (!bounds) return choices.length > 0 ? choices : [true, false];
  const used = new Set([...rulesets, ...scenarios].map(({ options }) => options?.[name]));
  used.delete(undefined);
  if (used.size < 2) used.add(used.has(bounds.most) ? bounds.least : bounds.most);
  return [...used];
}

/** Each value in place of each other, with the scenarios that set that other. */
function swapsOf({ options, rulesets }, cases) {
  return options.flatMap((option) => {
    const values = valuesOf(option, rulesets);
    return values.flatMap((value) =>
      values
        .filter((other) => other !== value)
        .map((other) => ({
          label: `${option.name} = ${value}, rather than ${other}`,
          swapped: cases
            .filter(({ options }) => options?.[option.name] === value)
            .map((one) => ({ ...one, options: { ...one.options, [option.name]: other } })),
        })),
    );
  });
}

/** The swaps that break no expectation. One that only makes a scenario unplayable is among them. */
function unnoticed(swaps) {
  const file = join(scratch(), 'swapped.json');
  const named = swaps.flatMap(({ label, swapped }) =>
    swapped.map((one) => ({ ...one, name: label })),
  );
  writeFileSync(file, JSON.stringify(named));
  const { stdout } = earshot('scenario', file);
  const failures = stdout.matchAll(/"([^"]+)": step \d+ \([a-z-]+\): expected /g);
  const noticed = new Set([...failures].map(([, label]) => label));
  return swaps.map(({ label }) => label).filter((label) => !noticed.has(label));
}

test('each value of each option has a scenario that fails with any other value', async () => {
  const files = readdirSync(folder).map((file) => join(folder, file));
  expect(earshot('scenario', ...files).stdout).toBe(`${scenarios.length} passed, 0 failed\n`);
  expect(unnoticed(swapsOf(await readCatalogue(), scenarios))).toEqual([]);
});

test('a scenario that sets an option without depending on it does not count', async () => {
  const { options, rulesets } = await readCatalogue();
  const idle = {
    options: { potions: 'temporary' },
    scene: { size: [4, 4] },
    creatures: [{ id: 'ann', at: [1, 1] }],
    steps: [{ do: 'sheet', who: 'ann', expect: { hp: 20 } }],
  };
  const potions = options.filter(({ name }) => name === 'potions');
  expect(unnoticed(swapsOf({ options: potions, rulesets }, [idle]))).toEqual([
    'potions = healing, rather than temporary',
    'potions = temporary, rather than healing',
  ]);
});

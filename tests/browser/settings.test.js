import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { command, startFight } from './support/crypt.js';
import { test } from './support/fixture.js';
import {
  dialog,
  dmOfSkirmish,
  fell,
  goblin,
  group,
  isAccessible,
  within,
} from './support/rules.js';

const radio = ({ page }, name) => page.getByRole('radio', { name: new RegExp(`^${name}`) });
const mistakes = (dm) => dialog(dm, 'Settings').getByRole('alert');

const ourRules = `
name = "The long winter"
description = "It is cold, and dark by four."
extends = "standard"

[options]
half-cover = 3

[[conditions]]
id = "frostbitten"
label = "Frostbitten"
text = "Its fingers are too stiff to fight well."
shows = true
modifiers.disadvantage = ["attack"]

[[lights]]
id = "glow-moss"
label = "Glow moss"
bright = 5
dim = 10

[[items]]
name = "Snowshoes"
count = 1
weight = 4

[[tables]]
id = "weather"
label = "Weather"
die = 4
rows = [{ from = 1, to = 4, text = "Sleet again.", impact.conditions = ["frostbitten"] }]
`;

test('a table that changes to realms plays the choice at 0 hit points', async ({ evening }) => {
  const dm = await dmOfSkirmish(evening);
  const ana = await evening.player(dm, 'Ana', 'Maren Holt');
  const ben = await evening.player(dm, 'Ben', 'Saelith Vane');

  await dm.press('Settings');
  await radio(dm, 'Realms').click();
  await dialog(dm, 'Play by Realms?')
    .getByText(/^At 0 hit points: choice/)
    .waitFor();
  await isAccessible(dm);
  await dm.press('Leave it');
  expect(await radio(dm, 'Realms').isChecked()).toBe(false);
  expect(dm.wire.view.table.ruleset).toBe('wise-counsel');
  await radio(dm, 'Realms').click();
  await dm.press('Change the rules');
  await expect.poll(() => radio(dm, 'Realms').isChecked()).toBe(true);
  await isAccessible(dm);
  await dm.press('Close');

  await startFight(dm, { Goblin: 20, 'Maren Holt': 10, 'Saelith Vane': 5 });
  await fell(dm, 'Saelith Vane');
  await within(group(ben, 'Question'), 'Take exhaustion').click();
  await ben.press('Sheet');
  await ben.page.getByText('Stable, and unconscious').waitFor();
  await group(ben, 'Exhaustion').getByRole('checkbox', { name: '1 of 6', checked: true }).waitFor();

  await fell(dm, 'Maren Holt');
  await within(group(ana, 'Question'), 'Blaze of glory').click();
  // The second half of a double click must not end it.
  await ana.button('Die now').dispatchEvent('click', { detail: 2 });
  await group(dm, 'Waiting').getByText('Waiting for Ana').waitFor();
  await ana.page.keyboard.press('ArrowUp');
  await ana.sees('Maren Holt', [6, 4]);
  await ana.press('Longsword');
  await ana.click(goblin);
  await dm.logLine(/Maren Holt attacks Goblin.*critical/).waitFor();
  await ana.piece('Maren Holt, party, dead').waitFor();
  expect(dm.wire.token('Goblin').gauge.hit_points).toBeLessThan(90);
  await group(ana, 'Question').waitFor({ state: 'detached' });
});

test('players read each house rule as the DM sets it', async ({ evening }) => {
  const dm = await dmOfSkirmish(evening);
  await command(dm, { type: 'edit-table', ruleset: 'standard', reset: true });
  const ana = await evening.player(dm, 'Ana', 'Maren Holt');
  await ana.press('Rules');
  const page = dialog(ana, 'How this table plays');
  await page.getByText('By the book').waitFor();

  await dm.press('Settings');
  await dm.field('Search the options').fill('half cover');
  const halfCover = dm.page.getByRole('spinbutton', { name: 'Half cover' });
  await halfCover.fill('9');
  await halfCover.blur();
  await mistakes(dm).getByText('half-cover = 9 cannot go with three-quarters-cover = 5').waitFor();
  await expect.poll(() => halfCover.inputValue()).toBe('2');
  await halfCover.fill('3');
  await halfCover.blur();
  await dm.page.getByText('Changed from 2').waitFor();
  await page.getByText('Half cover', { exact: true }).waitFor();

  await dm.field('Search the options').fill('injuries');
  await dm.toggle('Lingering injuries').click();
  await page.getByText('you may spend Hit Dice to stay up').waitFor();
  await isAccessible(ana);
  await dm.toggle('Lingering injuries').click();
  await dm.page.getByText('Injuries that have been suffered stay').waitFor();
  await dm.press('Change the rules');

  await dm.field('Search the options').fill('');
  await dm.press('Reset all options');
  await dm.press('Change the rules');
  await page.getByText('By the book').waitFor();
});

test('a table’s own rules come from a file, and go back into one', async ({ evening }) => {
  const dm = await dmOfSkirmish(evening);
  const ana = await evening.player(dm, 'Ana', 'Maren Holt');

  const misspelt = 'extends = "standard"\n[options]\nflankng = "opposite"\ncarry = "lots"\n';
  await dm.drop(evening.file('bad.toml', misspelt));
  await mistakes(dm)
    .getByText(/3.*flankng.*flanking/)
    .waitFor();
  await mistakes(dm)
    .getByText(/^[^3]*4.*carry/)
    .waitFor();
  await dm.drop(evening.file('long.toml', '#'.repeat(40_001)));
  await mistakes(dm).getByText('long.toml is too long').waitFor();
  expect(dm.wire.view.table.ruleset).toBe('wise-counsel');

  await importRules(dm, evening.file('winter.toml', ourRules));
  await ana.press('Rules');
  for (const words of ['The long winter', 'too stiff', 'Glow moss', 'Snowshoes']) {
    await dialog(ana, 'How this table plays').getByText(words).waitFor();
  }
  await ana.press('Close');
  const [download] = await Promise.all([
    dm.page.waitForEvent('download'),
    dm.press('Export rules'),
  ]);
  expect(download.suggestedFilename()).toBe('The crypt.toml');
  const exported = evening.file('exported.toml', readFileSync(await download.path()));
  await dm.press('Close');

  await ana.press('Sheet');
  await ana.press('Gear');
  await ana.press('Add gear');
  await ana.press('Add Snowshoes');
  await ana.page.getByText('has 1').first().waitFor();
  await ana.press('Close');
  await group(ana, 'Inventory').getByRole('button', { name: 'Snowshoes 4 lb' }).waitFor();

  await dm.click(goblin);
  await dm.press('Roll on a table');
  await dm.press('Weather');
  await dm.toggle('For Goblin').click();
  await dm.press('Roll in the open');
  await dm.press('Close');
  await ana.piece('Goblin, enemy, frostbitten').waitFor();
  await dm.logLine('Weather: Sleet again.').waitFor();

  await command(dm, { type: 'edit-table', file: 'extends = "standard"' });
  await ana.piece('frostbitten').waitFor({ state: 'detached' });
  await dm.press('Sheet');
  await group(dm, 'Conditions').getByText('Dormant').waitFor();
  await dm.press('Settings');
  await importRules(dm, exported);
  await ana.piece('Goblin, enemy, frostbitten').waitFor();
  expect(ana.wire.view.table.options['half-cover']).toBe(3);

  await command(dm, { type: 'edit-table', file: 'extends = "standard"' });
  await dm.press('Close');
  await group(dm, 'Conditions').getByText('Dormant').waitFor();
  await dm.press('Remove Frostbitten');
  await expect.poll(() => dm.wire.token('Goblin').sheet.conditions).toEqual([]);
});

async function importRules(dm, path) {
  const [chooser] = await Promise.all([
    dm.page.waitForEvent('filechooser'),
    dm.press('Import rules'),
  ]);
  await chooser.setFiles(path);
  await dm.press('Change the rules');
}

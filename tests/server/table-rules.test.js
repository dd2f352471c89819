import { expect, test } from 'vitest';

import { evening } from './support/evening.js';
import { examplesIn, written } from './support/rulesets.js';

const [north] = examplesIn('docs/rulesets.md', 'toml');
const importing = (file) => ({ type: 'edit-table', file });
const rulesOf = (tab) => tab.find({ type: 'read-rules' });
const refused = (cause) => ({ type: 'refused', reason: expect.stringMatching(cause) });

/** A table that has imported the walk-through's ruleset. */
async function northernTable() {
  const all = await evening();
  const [dm, tab] = [await all.host.sit(all.dmSeat), await all.player.sit(all.playerSeat)];
  await dm.do(importing(north));
  await tab.catchUp();
  return { ...all, dm, tab };
}

test('an export, imported at another table, gives the same rules', async () => {
  const { host, dm } = await northernTable();
  await dm.do({ type: 'edit-table', ruleset: 'gritty', options: { carry: 12, wielding: false } });
  const rules = await rulesOf(dm);
  expect(dm.view.table).toMatchObject({
    ruleset: 'gritty',
    options: { carry: 12, wielding: false, 'death-save-dc': 12, 'long-rest': 'safe' },
  });
  expect(rules.items.map((item) => item.name)).toEqual(['Ice pick', 'Hot broth']);

  const imported = await host.sit(await host.call('/api/tables', { name: 'Imported' }));
  await imported.do(importing(rules.file));
  const founded = await host.sit(await host.call('/api/tables', { name: 'New', file: rules.file }));
  for (const other of [imported, founded]) {
    expect(await rulesOf(other)).toEqual(rules);
    expect(other.view.table.options).toEqual(dm.view.table.options);
  }
});

test('an export still imports when it names a condition of an option that is now off', async () => {
  const { dm } = await northernTable();
  const weight = 'items = [{ name = "Millstone", power.impact.conditions = ["fatigued"] }]';
  await dm.do(importing(`extends = "graded"\n${weight}`));
  await dm.do({ type: 'edit-table', options: { conditions: 'standard' } });
  const rules = await rulesOf(dm);
  await dm.do(importing(rules.file));
  expect(await rulesOf(dm)).toEqual(rules);
});

test('an import takes the place of all that the table had changed and added', async () => {
  const { host, dm } = await northernTable();
  await dm.do(importing('extends = "realms"'));
  const realms = await host.sit(await host.call('/api/tables', { name: 'R', ruleset: 'realms' }));
  expect(await rulesOf(dm)).toEqual(await rulesOf(realms));
});

test('an upload cannot extend a file, and does not learn whether it is there', async () => {
  const { host, dm } = await northernTable();
  const sound = written({ 'base.toml': 'extends = "realms"' });
  const reasons = new Set();
  for (const path of [sound, `${sound}.missing`]) {
    const file = `extends = "${path}"`;
    reasons.add((await dm.attempt(importing(file))).reason);
    reasons.add((await dm.ask({ type: 'preview-rules', edit: importing(file) })).reason);
    reasons.add((await host.post('/api/tables', { name: 'New', file })).body.reason);
  }
  expect([...reasons]).toEqual([expect.stringMatching(/^Line 1: .*extend only a shipped one/)]);
});

test('an upload can have 40,000 bytes, and no more', async () => {
  const { dm } = await northernTable();
  const file = 'name = "Long"\n#'.padEnd(40_000, '-');
  expect(await dm.attempt(importing(`${file}-`))).toMatchObject(refused(/at most 40000 bytes/));
  await dm.do(importing(file));
  expect((await rulesOf(dm)).name).toBe('Long');
});

test('an upload is refused if its export would be too long to import', async () => {
  const { dm } = await northernTable();
  const rows = Array.from({ length: 1000 }, (_, i) => `{from=${i + 1},text="Rain falls."}`);
  const file = `tables=[{id="sky",die=1000,rows=[${rows}]}]`;
  expect(await dm.attempt(importing(file))).toMatchObject(refused(/Written out in full/));
});

test('a refused edit changes nothing, and nobody hears of it', async () => {
  const { host, dmSeat, dm, tab } = await northernTable();
  const [rules, heard] = [await rulesOf(dm), tab.messages.length];
  const edits = [
    [{ file: 'options.wielding = true\noptions.cary = 3\nnme = 1' }, /^Line 2: .*\nLine 3: /],
    [{ file: `${'a.'.repeat(19_000)}a = 1` }, /deeper than 16/],
    [{ file: 'lights = [}' }, /^Line 1: /],
    [{ file: 'extends = "standard"', options: { 'loud-range': 100 } }, /loud-range.*hearing-r/],
    [{ ruleset: 'grity' }, /Did you mean "gritty"/],
    [{ options: { wielding: true, carry: 0 } }, /"carry" is a whole number/],
  ];
  for (const [edit, cause] of edits) {
    const answer = await dm.attempt({ type: 'edit-table', name: 'Renamed', ...edit });
    expect(answer).toMatchObject(refused(cause));
  }
  await tab.catchUp();
  expect(tab.messages.slice(heard, -1)).toEqual([]);
  expect(await rulesOf(dm)).toEqual(rules);
  expect((await host.sit(dmSeat)).view.table).toMatchObject({ name: 'The Crypt' });
});

test('a preview names what would change, and changes nothing', async () => {
  const { dm } = await northernTable();
  await dm.do({ type: 'edit-table', options: { exhaustion: 'ten-point' } });
  const rules = await rulesOf(dm);
  const edit = { type: 'edit-table', options: { exhaustion: 'levels' } };
  expect(await dm.find({ type: 'preview-rules', edit })).toMatchObject({
    changes: ['Exhaustion: levels, in place of ten-point.'],
    consequences: [expect.stringContaining('two points')],
  });
  expect(await rulesOf(dm)).toEqual(rules);
});

test('a player reads how the table plays, without its file or its random tables', async () => {
  const { dm, tab } = await northernTable();
  const { file, tables, ...open } = await rulesOf(dm);
  expect(file).toContain('The fire goes out.');
  expect(tables.map((table) => table.id)).toContain('night-in-the-open');
  expect(open.house_rules.map((rule) => rule.option)).toEqual(
    expect.arrayContaining(['flanking', 'death-save-dc']),
  );
  expect(await rulesOf(tab)).toEqual(open);
  expect(tab.frames.join()).not.toMatch(/night.in.the.open|fire goes out/i);
});

test('a player cannot judge, roll on a table, or edit or preview the rules', async () => {
  const { dm, tab } = await northernTable();
  await dm.do({ type: 'edit-table', options: { levelling: 'per-game' } });
  const answers = [
    await tab.attempt({ type: 'judge', judgement: 'level-up' }),
    await tab.attempt({ type: 'roll-table', table: 'night-in-the-open' }),
    await tab.attempt(importing(north)),
    await tab.ask({ type: 'preview-rules', edit: importing(north) }),
  ];
  for (const answer of answers) expect(answer).toMatchObject(refused(/^Only the DM/));
});

test("a roll on a random table reaches the players unless it is the DM's secret", async () => {
  const { dm, tab } = await northernTable();
  const result = /The fire goes out|The night passes/;
  await dm.do({ type: 'roll-table', table: 'night-in-the-open', secret: true });
  await tab.catchUp();
  expect(JSON.stringify(dm.view.log)).toMatch(result);
  expect(tab.frames.join()).not.toMatch(result);
  await dm.do({ type: 'roll-table', table: 'night-in-the-open' });
  await tab.catchUp();
  expect(JSON.stringify(tab.view.log)).toMatch(result);
});

test("a table's own rules survive a restart", async () => {
  const { server, host, dmSeat, dm } = await northernTable();
  const rules = await rulesOf(dm);
  await server.stop('SIGKILL');
  await server.start();
  const again = await host.sit(dmSeat);
  expect(await rulesOf(again)).toEqual(rules);
  expect(again.view.table).toEqual(dm.view.table);
  expect(again.view.table.conditions).toContainEqual(
    expect.objectContaining({ id: 'chilled', levels: 2 }),
  );
});

import { expect, test } from 'vitest';
import { addItem, addPower, setEntry, trainFurther, withNamed } from '../src/sheet/changes';
import { runsOf } from '../src/sheet/dice-in-text';
import { Editor } from '../src/sheet/editor';
import { powerSummary } from '../src/sheet/summaries';
import { fakeTable, scene } from './fake-table';

const applied = (statistics, ...changes) =>
  changes.reduce((now, change) => ({ ...now, ...change(now) }), statistics);

test('dice and attack bonuses are found in prose, and nothing else is', () => {
  const prose = '+4 to hit, reach 5 ft. Hit: 5 (1d6 + 2) and d4 − 1, or 2d8 + 1d6. Road20 3d6s.';
  const runs = runsOf(prose);
  expect(runs.flatMap(({ formula }) => formula ?? [])).toEqual([
    'd20+4',
    '1d6+2',
    'd4−1',
    '2d8+1d6',
  ]);
  expect(runs.map(({ text }) => text).join('')).toBe(prose);
});

test('an edit waits for the one before it, and builds on it', async () => {
  const { session, server } = fakeTable();
  let kept = {};
  const editor = new Editor(session, {
    commandFor: (change) => ({ type: 'edit-statistics', statistics: change(kept) }),
    refresh: async () => (kept = server.commands.at(-1).statistics),
  });
  void editor.edit(setEntry('abilities', 'strength', 16));
  const second = editor.attempt(setEntry('abilities', 'wisdom', 8));
  await expect.poll(() => server.commands).toHaveLength(1);
  await server.answer();
  await expect.poll(() => server.commands).toHaveLength(2);
  expect(server.commands[1].statistics).toEqual({ abilities: { strength: 16, wisdom: 8 } });
  await server.answer({ type: 'refused', reason: 'No.' });
  expect(await second).toBe('No.');
});

test('a skill goes from none to proficiency to expertise, and round again', () => {
  const train = trainFurther('stealth');
  expect(applied({}, train)).toEqual({ skills: ['stealth'] });
  expect(applied({}, train, train).expertise).toEqual(['stealth']);
  expect(applied({}, train, train, train)).toEqual({ skills: [], expertise: [] });
});

test('gear joins its like, and only a first suit of armour is put on', () => {
  const item = (name, rest) => addItem({ name, count: 1, ...rest });
  const { inventory } = applied(
    {},
    item('Leather', { armour: {} }),
    item('Shield', { armour: { shield: true } }),
    item('Plate', { armour: {} }),
    item('Dagger', { weapon: {} }),
    item('Dagger', { weapon: {} }),
  );
  expect(inventory.map(({ name, count, equipped }) => [name, count, equipped])).toEqual([
    ['Leather', 1, true],
    ['Shield', 1, true],
    ['Plate', 1, false],
    ['Dagger', 2, true],
  ]);
});

test('a second click on Remove does not take the entry that moved up', () => {
  const once = withNamed([{ name: 'Rope' }, { name: 'Torch' }], [0, 'Rope']);
  expect(withNamed(once, [0, 'Rope'])).toEqual([{ name: 'Torch' }]);
});

test('two powers of one name get two ids', () => {
  const bite = addPower({ name: 'Big Bite' });
  expect(applied({}, bite, bite).powers.map(({ id }) => id)).toEqual(['big-bite', 'big-bite-2']);
});

test('a power is summed up from its numbers', () => {
  const breath = {
    cost: 'action',
    area: { figure: 'cone', size: 15 },
    save: { ability: 'dexterity', dc: 13, halves: true },
    on_failure: { damage: [{ formula: '7d6', type: 'fire' }] },
    uses: { count: 1, recharge: 'roll', least_roll: 5 },
  };
  expect(powerSummary(breath)).toBe(
    'Action · 15 ft cone · DC 13 Dex for half · 7d6 fire · Recharge 5–6',
  );
});

test("a quick sheet's Stealth follows its Dexterity, and is sent only if it was chosen", () => {
  const { drafts } = fakeTable().toolbox;
  const placed = () => drafts.placeCreature(scene, { x: 1, y: 1 });
  drafts.editStatistics({ abilities: { dexterity: 16 } });
  expect(drafts.creature.stealth).toBe(3);
  expect(placed().block.statistics).toEqual({ abilities: { dexterity: 16 } });
  expect(placed().details).not.toHaveProperty('stealth');
  drafts.editCreature({ stealth: 7 });
  expect(placed().details.stealth).toBe(7);
});

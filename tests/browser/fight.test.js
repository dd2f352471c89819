import { expect } from 'vitest';
import { command, dmOfCrypt, orderOf, startFight, turnComes } from './support/crypt.js';
import { test } from './support/fixture.js';
import { group, isAccessible } from './support/rules.js';

const preview = ({ page }, text) => page.getByRole('tooltip').getByText(text);
const budget = ({ page }, name) => page.getByRole('img', { name, exact: true });
const hitPoints = (tab, name) => tab.wire.token(name).gauge.hit_points;
const pick = (tab, within, name) =>
  group(tab, within).getByRole('button', { name, exact: true }).click();

const [maren, saelith] = [
  [6, 5],
  [3, 4],
];
const fighter = ['Maren Holt', maren];
const wizard = ['Saelith Vane', saelith];

function ranksOf(tab) {
  const ranks = orderOf(tab).getByRole('listitem').getByRole('button');
  return ranks.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
}

async function harm(dm, square, amount) {
  await dm.choose(square, 'Harm or heal…');
  await dm.field('Amount').fill(String(amount));
  await dm.press('Apply');
  await dm.page.getByRole('dialog').waitFor({ state: 'detached' });
}

async function bothAreAskedToRoll({ dm, ana, ben }) {
  await dm.press('Ask for a roll');
  await dm.field('Check or save').selectOption('Wisdom save');
  await dm.field('DC').fill('12');
  await isAccessible(dm);
  await dm.press('Ask');
  for (const [player, face] of [
    [ben, '2'],
    [ana, '19'],
  ]) {
    await group(player, 'Question').getByLabel('Your d20').fill(face);
    await pick(player, 'Question', 'Roll');
  }
  await dm.logLine(/Saelith Vane .*Wisdom save, and fails/).waitFor();
  await dm.logLine(/Maren Holt .*Wisdom save, and succeeds/).waitFor();
}

async function archerShootsUnseen({ dm, ana }) {
  await orderOf(ana).getByText('The DM has the turn').waitFor();
  expect(await ranksOf(ana)).toEqual([
    'Maren Holt, initiative 15',
    'Saelith Vane, initiative 12',
    'Goblin ×4',
  ]);
  const whole = hitPoints(ana, 'Maren Holt');
  await dm.press('Shortbow');
  await dm.field('Your d20').fill('19');
  await dm.field('Your second d20').fill('2');
  await dm.point(maren);
  await preview(dm, /^Advantage$/).waitFor();
  await dm.click(maren);
  await ana.logLine('Someone attacks Maren Holt: a hit').waitFor();
  expect(hitPoints(ana, 'Maren Holt')).toBeLessThan(whole);
  await ana.sees('Something', [20, 5]);
  await dm.press('End turn');
}

async function fighterStrikes({ ana }) {
  await turnComes(ana, 'Maren Holt');
  await ana.press('Longsword');
  await ana.field('Your d20').fill('18');
  await ana.point([7, 5]);
  await preview(ana, '+5 to hit').waitFor();
  await ana.click([7, 5]);
  await ana.piece('Goblin, enemy, dead').waitFor();
  await budget(ana, 'Action: 0 left').waitFor();
  await ana.page.keyboard.press('t');
}

async function wizardCatchesTwo({ dm, ben }) {
  await turnComes(ben, 'Saelith Vane');
  await ben.press('Spells');
  await pick(ben, 'Level 2', 'Shatter');
  await group(ben, 'Aiming').waitFor();
  await ben.point([10.5, 3.5]);
  await preview(ben, 'Goblin ×2').waitFor();
  await ben.click([10.5, 3.5]);
  for (const name of ['Goblin 3', 'Goblin 4']) await dm.piece(`${name}, enemy, dead`).waitFor();
  await group(ben, 'Actions').getByRole('button', { name: 'Shatter' }).waitFor();
  await ben.press('End turn');
}

async function goblinFleesOverRestart({ dm, ana }, server) {
  await turnComes(dm, 'Goblin 2');
  await dm.drag([6, 6], [6, 8]);
  const card = group(ana, 'Question').getByText('Goblin 2 leaves its reach');
  await card.waitFor();
  await group(dm, 'Waiting').getByText('Waiting for Ana').waitFor();

  const lost = ana.page.getByText('Connection lost');
  await server.kill();
  await lost.waitFor();
  await server.start();
  await lost.waitFor({ state: 'detached' });
  await ana.page.reload();
  await card.waitFor();
  expect(ana.wire.squareOf('Goblin 2')).toEqual([6, 6]);
  await isAccessible(ana);

  // No fist can kill it, so it walks on whatever the dice say.
  await pick(ana, 'Question', 'Unarmed strike');
  await budget(ana, 'Reaction: 0 left').waitFor();
  await dm.logLine('Maren Holt attacks Goblin 2 with Unarmed strike').waitFor();
  await ana.sees('Goblin 2', [6, 8]);
}

async function mistakeIsUndone({ dm, ana }) {
  const before = hitPoints(ana, 'Maren Holt');
  await harm(dm, maren, 11);
  await expect.poll(() => hitPoints(ana, 'Maren Holt')).toBe(before - 11);
  await dm.logLine('Maren Holt takes 11').waitFor();
  await dm.button('Undo this').last().click();
  await expect.poll(() => hitPoints(ana, 'Maren Holt')).toBe(before);
  await ana.page.getByRole('log').locator('del').getByText('takes 11').waitFor();
}

async function wizardLiesDying({ dm, ben }) {
  await harm(dm, saelith, hitPoints(dm, 'Saelith Vane'));
  await budget(ben, 'Death saves: 0 passed, 0 failed').waitFor();
  for (const name of ['Goblin 2', 'Archer', 'Maren Holt']) {
    await turnComes(dm, name);
    await dm.press('End turn');
  }
  await ben.logLine(/Saelith Vane .*death save/).waitFor();
  await budget(ben, 'Death saves: 0 passed, 0 failed').waitFor({ state: 'detached' });
}

test('a fight is played to its end', async ({ evening }) => {
  const frail = { hitPoints: 1 };
  const dm = await dmOfCrypt(evening, {
    party: [fighter, wizard],
    goblins: [
      // It is in the dark, beyond the wizard's darkvision.
      [[20, 5], { name: 'Archer', hiding: 40 }],
      [[7, 5], frail],
      [[6, 6]],
      [[10, 3], frail],
      [[10, 4], frail],
    ],
  });
  const ana = await evening.player(dm, 'Ana', 'Maren Holt');
  const ben = await evening.player(dm, 'Ben', 'Saelith Vane');
  const people = { dm, ana, ben };

  await bothAreAskedToRoll(people);
  await startFight(dm, { Archer: 20, 'Maren Holt': 15, 'Saelith Vane': 12, 'Goblin ×4': 8 });
  await archerShootsUnseen(people);
  await fighterStrikes(people);
  await wizardCatchesTwo(people);
  await goblinFleesOverRestart(people, evening.server);
  await mistakeIsUndone(people);
  await wizardLiesDying(people);

  for (const square of [
    [20, 5],
    [6, 8],
  ]) {
    await harm(dm, square, 30);
  }
  await expect.poll(() => ranksOf(dm)).toHaveLength(2);
  await dm.press('End the fight');
  for (const tab of [dm, ana, ben]) await orderOf(tab).waitFor({ state: 'detached' });
  expect(JSON.stringify([ana.wire.received, ben.wire.received])).not.toContain('Archer');
});

const commandsOf = ({ wire }) => wire.sent.flatMap(({ command }) => command ?? []);
const linesOf = ({ wire }) => Object.values(wire.view.log);

async function allTwelveShootAtOnce({ dm, ana }) {
  const before = { commands: commandsOf(dm).length, lines: linesOf(dm).length };
  const whole = hitPoints(ana, 'Maren Holt');
  await dm.press('Shortbow');
  await dm.press('Make a ruling');
  await dm.field('Result').selectOption({ label: 'It hits, saves fail' });
  await dm.point(maren);
  await dm.page.getByRole('tooltip').waitFor();
  await isAccessible(dm);
  await dm.click(maren);
  await expect.poll(() => hitPoints(ana, 'Maren Holt')).toBe(0);
  await dm.press('Show it all');
  expect(await dm.logLine('attacks Maren Holt').count()).toBe(12);
  expect(commandsOf(dm)).toHaveLength(before.commands + 1);
  expect(linesOf(dm)).toHaveLength(before.lines + 1);

  await dm.page.keyboard.press('Control+z');
  await expect.poll(() => hitPoints(ana, 'Maren Holt')).toBe(whole);
}

async function turnIsHeld({ dm, ana }) {
  await dm.press('Hold the next turn');
  await dm.press('End turn');
  await orderOf(ana).getByText('The DM has the turn').waitFor();
  await dm.press('Go on');
  await turnComes(ana, 'Maren Holt');
}

async function fighterCharges({ ana }) {
  await budget(ana, 'Action: 1 left').waitFor();
  await ana.field('Your d20').fill('2');
  await ana.page.locator('[aria-label=Longsword]:not(.barred)').waitFor();
  await ana.hold(maren, [9, 5]);
  await ana.page.getByText('Attack with Longsword').waitFor();
  await ana.page.mouse.up();
  await ana.logLine('Maren Holt attacks Goblin 7 with Longsword: a miss').waitFor();
  await ana.sees('Maren Holt', [8, 5]);
}

async function dmOverrules({ dm }) {
  await dm.click([11, 3]);
  await dm.press('Dash');
  await dm.press('Do it anyway');
  await dm.logLine(/Goblin 3 .*Dash/i).waitFor();
}

/** Three goblins stand beside her, and leave one by one. */
async function habitsAreKept({ dm, ana }) {
  const blows = () => dm.logLine('Maren Holt attacks').count();
  await ana.press('End turn');
  await turnComes(dm, 'Goblin');
  await dm.drag([9, 4], [9, 2]);
  await pick(ana, 'Question', 'Never');
  await dm.sees('Goblin 4', [9, 2]);
  await dm.drag([9, 6], [9, 8]);
  await dm.sees('Goblin 10', [9, 8]);
  expect(await blows()).toBe(1);

  const creature = ana.wire.handleOf('Maren Holt');
  await command(ana, { type: 'set-habit', creature, reaction: 'opportunity-attack' });
  await ana.page.close();
  await dm.page.getByRole('img', { name: 'Ana, online' }).waitFor({ state: 'detached' });
  await dm.drag([9, 5], [9, 9]);
  await pick(dm, 'Question', 'Always');
  await expect.poll(blows).toBe(2);
  await dm.click([8, 5]);
  const habits = () => dm.wire.received.findLast(({ finding }) => finding?.habits).finding.habits;
  await expect.poll(() => habits().filter(({ always }) => always)).toHaveLength(1);
}

test('twelve goblins are run as one, and the DM holds, overrules and answers', async ({
  evening,
}) => {
  const goblins = Array.from({ length: 12 }, (_, at) => [[9 + (at % 3), 3 + Math.floor(at / 3)]]);
  const dm = await dmOfCrypt(evening, { party: [fighter], goblins });
  const ana = await evening.player(dm, 'Ana', 'Maren Holt');
  const people = { dm, ana };

  await startFight(dm, { 'Goblin ×12': 20, 'Maren Holt': 10 });
  await allTwelveShootAtOnce(people);
  await turnIsHeld(people);
  await fighterCharges(people);
  await dmOverrules(people);
  await habitsAreKept(people);
});

async function familiarComesAndGoes({ dm, ben }) {
  const creature = dm.wire.handleOf('Saelith Vane');
  const spells = [{ id: 'magic-missile' }, { id: 'find-familiar' }];
  await command(dm, {
    type: 'edit-statistics',
    creature,
    fields: ['spells'],
    statistics: { spells },
  });
  await ben.press('Spells');
  await pick(ben, 'Level 1', 'Find Familiar');
  await ben.page.getByRole('button', { name: /^Owl/ }).waitFor();
  await isAccessible(ben);
  await ben.page.getByRole('button', { name: /^Owl/ }).click();
  await group(ben, 'Aiming').waitFor();
  await ben.click([4, 4]);
  await ben.sees('Owl', [4, 4]);
  await ben.drag([4, 4], [5, 2]);
  await dm.sees('Owl', [5, 2]);

  await ben.click(saelith);
  await ben.press('Spells');
  await pick(ben, 'Cast', 'End Find Familiar');
  await dm.piece('Owl').waitFor({ state: 'detached' });
}

async function missilesAreUpcast({ dm, ben }) {
  await ben.press('Spells');
  await group(ben, 'Level 1').waitFor();
  await isAccessible(ben);
  await pick(ben, 'Level 1', 'Magic Missile');
  await pick(ben, 'Slot', 'Level 2');
  await ben.click([7, 5]);
  await group(ben, 'Aiming').getByText('1 of 4').waitFor();
  await ben.press('The rest at the last');
  await dm.piece('Goblin, enemy, dead').waitFor();
  await ben.press('Spells');
  await ben.button('Level 2, 1 of 2 left').waitFor();
}

async function poisonAndRest({ dm, ben }) {
  const whole = hitPoints(dm, 'Saelith Vane');
  await dm.choose(saelith, 'Harm or heal…');
  await dm.field('Amount').fill('5');
  await dm.press('Poisoned');
  await dm.page.getByText('Duration, magic').click();
  await dm.field('Rounds').fill('2');
  await isAccessible(dm);
  await dm.press('Apply');
  await ben.piece('Saelith Vane, party, poisoned, hurt').waitFor();

  await dm.press('Rest, or let time pass');
  await isAccessible(dm);
  await dm.press('Long rest');
  await ben.piece(/^Saelith Vane, party$/).waitFor();
  expect(hitPoints(ben, 'Saelith Vane')).toBe(whole);
  await ben.button('Level 2, 2 of 2 left').waitFor();
}

test('a wizard summons, upcasts and rests', async ({ evening }) => {
  const dm = await dmOfCrypt(evening, { party: [wizard], goblins: [[[7, 5]]] });
  const ben = await evening.player(dm, 'Ben', 'Saelith Vane');
  await dm.press('Start or join a fight');
  await isAccessible(dm);
  await dm.press('Close');

  await familiarComesAndGoes({ dm, ben });
  await missilesAreUpcast({ dm, ben });
  await poisonAndRest({ dm, ben });
});

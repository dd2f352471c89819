import { expect } from 'vitest';
import { violations } from './support/axe.js';
import { dmOfCrypt } from './support/crypt.js';
import { test } from './support/fixture.js';

const orderOf = ({ page }) => page.getByRole('region', { name: 'Turn order' });
const group = ({ page }, name) => page.getByRole('group', { name, exact: true });
const preview = ({ page }, text) => page.getByRole('tooltip').getByText(text);
const hitPoints = (tab, name) => tab.wire.token(name).gauge.hit_points;

function ranksOf(tab) {
  const ranks = orderOf(tab).getByRole('listitem').getByRole('button');
  return ranks.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
}

function turnComes(tab, name) {
  return orderOf(tab).locator('[aria-current=true]').getByRole('button', { name }).waitFor();
}

async function harm(dm, square, amount) {
  await dm.choose(square, 'Harm or heal…');
  await dm.field('Amount').fill(String(amount));
  await dm.press('Apply');
}

async function startFight(dm) {
  await dm.press('Start or join a fight');
  const totals = { Archer: 20, 'Maren Holt': 15, 'Saelith Vane': 12, 'Goblin ×4': 8 };
  for (const [name, total] of Object.entries(totals)) {
    await dm.field(`Initiative of ${name}`).fill(String(total));
  }
  await dm.press('Roll initiative');
  await turnComes(dm, 'Archer');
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
  await dm.point([6, 5]);
  await preview(dm, /^Advantage$/).waitFor();
  await dm.click([6, 5]);
  await expect.poll(() => hitPoints(ana, 'Maren Holt')).toBeLessThan(whole);
  await ana.piece('Something, located').waitFor();
  await expect.poll(() => ranksOf(ana)).toContain('Something unseen');
  expect(JSON.stringify(ana.wire.received)).not.toContain('Archer');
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
  await ana.page.getByRole('img', { name: 'Action: 0 left', exact: true }).waitFor();
  await ana.page.keyboard.press('t');
}

async function wizardCatchesTwo({ dm, ben }) {
  await turnComes(ben, 'Saelith Vane');
  await ben.press('Spells');
  await group(ben, 'Level 2').getByRole('button', { name: 'Shatter' }).click();
  await group(ben, 'Aiming').waitFor();
  await ben.point([10.5, 3.5]);
  await preview(ben, 'Catches 2').waitFor();
  await ben.click([10.5, 3.5]);
  for (const name of ['Goblin 3', 'Goblin 4']) await dm.piece(`${name}, enemy, dead`).waitFor();
  await ben.press('End turn');
}

async function goblinFleesOverRestart({ dm, ana }, server) {
  await turnComes(dm, 'Goblin 2');
  await dm.drag([6, 6], [6, 9]);
  const card = group(ana, 'Question').getByText(/leaves its reach.*Longsword/);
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

  await ana.press('Yes');
  await ana.page.getByRole('img', { name: 'Reaction: 0 left' }).waitFor();
  await expect.poll(() => dm.logLine(/Maren Holt.*Longsword/).count()).toBe(2);
}

async function mistakeIsUndone({ dm, ana }) {
  const before = hitPoints(ana, 'Maren Holt');
  await harm(dm, [6, 5], 11);
  await expect.poll(() => hitPoints(ana, 'Maren Holt')).toBe(before - 11);
  await dm.logLine(/Maren Holt takes 11/).waitFor();
  await dm.button('Undo this').last().click();
  await expect.poll(() => hitPoints(ana, 'Maren Holt')).toBe(before);
  await ana.page
    .getByRole('log')
    .locator('del')
    .getByText(/takes 11/)
    .waitFor();
}

async function wizardLiesDying({ dm, ben }) {
  await harm(dm, [3, 4], hitPoints(dm, 'Saelith Vane'));
  await ben.page.getByRole('img', { name: 'Death saves: 0 passed, 0 failed' }).waitFor();
  // The last goblin's turn has passed by itself if the opportunity attack hit.
  if (!dm.wire.token('Goblin 2').sheet.conditions.includes('dead')) await dm.press('End turn');
  for (const name of ['Archer', 'Maren Holt']) {
    await turnComes(dm, name);
    await dm.press('End turn');
  }
  await ben.logLine(/Saelith Vane (makes|fails) a death save/).waitFor();
}

test('a fight is played to its end', async ({ evening }) => {
  const dm = await dmOfCrypt(evening);
  const ana = await evening.player(dm, 'Ana', 'Maren Holt');
  const ben = await evening.player(dm, 'Ben', 'Saelith Vane');
  const people = { dm, ana, ben };

  await startFight(dm);
  await archerShootsUnseen(people);
  await fighterStrikes(people);
  await wizardCatchesTwo(people);
  await goblinFleesOverRestart(people, evening.server);
  await mistakeIsUndone(people);
  await wizardLiesDying(people);

  await harm(dm, [20, 5], 30);
  await expect.poll(async () => (await ranksOf(dm)).join()).not.toContain('Archer');
  await dm.press('End the fight');
  for (const tab of [dm, ana, ben]) await orderOf(tab).waitFor({ state: 'detached' });
});

test('the DM overrules, asks for a roll and calls a rest, and all of it passes axe', async ({
  evening,
}) => {
  const dm = await dmOfCrypt(evening);
  const ben = await evening.player(dm, 'Ben', 'Saelith Vane');
  const isAccessible = async (tab) => expect(await violations(tab)).toEqual([]);

  await dm.press('Start or join a fight');
  await isAccessible(dm);
  await dm.press('Close');
  await startFight(dm);

  await orderOf(dm).getByRole('button', { name: 'Goblin ×4' }).click();
  await dm.press('Scimitar');
  await dm.press('Make a ruling');
  await dm.field('Result').selectOption({ label: 'It misses, saves pass' });
  await dm.point([6, 5]);
  await dm.page.getByRole('tooltip').waitFor();
  await isAccessible(dm);
  await dm.click([6, 5]);
  await dm.press('Do it anyway');
  await dm.logLine(/Goblin 2.*misses/).waitFor();

  await dm.press('Harm or heal');
  await dm.press('Poisoned');
  await dm.page.getByText('Duration, magic').click();
  await dm.field('Rounds').fill('2');
  await isAccessible(dm);
  await dm.press('Apply');
  await dm.piece(/^Goblin 4,.*poisoned/i).waitFor();

  await dm.page.keyboard.press('Escape');
  await dm.press('Ask for a roll');
  await dm.field('Check or save').selectOption('Wisdom save');
  await dm.field('DC').fill('12');
  await isAccessible(dm);
  await dm.press('Ask');
  await ben.press('Spells');
  await group(ben, 'Cantrips').waitFor();
  await group(ben, 'Question').getByLabel('Your d20').fill('19');
  await isAccessible(ben);
  await group(ben, 'Question').getByRole('button').first().click();
  await ben.page.getByRole('log').getByRole('img', { name: '19, kept' }).waitFor();

  await dm.press('End the fight');
  const whole = hitPoints(dm, 'Saelith Vane');
  await harm(dm, [3, 4], 5);
  await ben.piece('Saelith Vane, party, hurt').waitFor();
  await dm.press('Rest, or let time pass');
  await isAccessible(dm);
  await dm.press('Long rest');
  await expect.poll(() => hitPoints(ben, 'Saelith Vane')).toBe(whole);
});

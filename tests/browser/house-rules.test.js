import { expect } from 'vitest';
import { command } from './support/crypt.js';
import { test } from './support/fixture.js';
import {
  dialog,
  dmOfSkirmish,
  fell,
  fromTray,
  goblin,
  group,
  isAccessible,
  maren,
  saelith,
  within,
} from './support/rules.js';

const note = ({ page }, text) => page.getByRole('definition').filter({ hasText: text });

async function fatigueMounts({ dm, ana }) {
  await dm.choose(maren, 'Show the sheet');
  await dm.field('Add a condition').selectOption('Fatigued');
  await within(group(dm, 'Level of Fatigued'), '2').click();
  await ana.piece('Maren Holt, party, fatigued 2').waitFor();
  await ana.press('Sheet');
  await group(ana, 'Conditions').getByText('Level 2 of 3').waitFor();
  await isAccessible(dm);
  await dm.choose(maren, '3');
  await ana.piece('Maren Holt, party, fatigued 3').waitFor();
  await dm.choose(maren, 'One more');
  await ana.press('Log');
  await ana.logLine(/Constitution damage/).waitFor();
}

async function goblinIsTalkedRound({ dm, ana }) {
  await dm.choose(goblin, 'Indifferent');
  await dm.choose(goblin, 'Show the sheet');
  await note(dm, 'Indifferent, DC 14').waitFor();
  await ana.field('Your d20').fill('17');
  await fromTray(ana, 'More', 'Persuade');
  await ana.click(goblin);
  await note(dm, 'Friendly, DC 9').waitFor();
  await ana.logLine('Maren Holt tries to persuade Goblin').waitFor();
  expect(JSON.stringify(ana.wire.received)).not.toContain('becomes friendly');
}

async function coverIsRolledFor({ dm, ana }) {
  const creature = dm.wire.handleOf('Maren Holt');
  await command(dm, { type: 'edit-creature', creature, edit: { conditions: ['dazzled'] } });
  await ana.press('Longsword');
  await ana.point(goblin);
  await ana.page.getByRole('tooltip').getByText('Cover roll first: 5 or more').waitFor();
  await ana.click(goblin);
  await ana.logLine(/^Cover roll$|makes the cover roll/).waitFor();
  await ana.logLine('a cover roll against 5 (house rule)').waitFor();
}

test('a graded table has levels, attitudes and a cover roll', async ({ evening }) => {
  const dm = await dmOfSkirmish(evening, 'graded');
  const ana = await evening.player(dm, 'Ana', 'Maren Holt');
  await goblinIsTalkedRound({ dm, ana });
  await fatigueMounts({ dm, ana });
  await coverIsRolledFor({ dm, ana });
});

async function swordIsDroppedAndDrawn({ ana }) {
  await ana.press('Sheet');
  await note(ana, 'Longsword').waitFor();
  await fromTray(ana, 'More', 'Drop');
  await isAccessible(ana);
  await within(dialog(ana, 'Drop'), 'Longsword').click();
  await note(ana, 'Longsword').waitFor({ state: 'detached' });
  await ana.choose(maren, 'Pick up Longsword');

  await fromTray(ana, 'More', 'Draw');
  await within(dialog(ana, 'Draw'), 'Longsword').click();
  await note(ana, 'Longsword').waitFor();
}

async function missIsRerolled({ dm, ana }) {
  await dm.choose(maren, 'Grant');
  await note(ana, 'Good for one reroll').waitFor();
  await fromTray(ana, 'More', 'Longsword');
  await ana.click(goblin);
  await dm.logLine('Maren Holt attacks Goblin').waitFor();
  await ana.press('Reroll');
  await dialog(ana, 'Reroll')
    .getByRole('button', { name: /attacks Goblin/ })
    .click();
  await within(group(dm, 'Question'), 'Reroll').click();
  await dm.logLine('spends inspiration on a reroll').waitFor();
  await dm.page.getByRole('log').locator('del').getByText('Maren Holt attacks Goblin').waitFor();
  await note(ana, 'Good for one reroll').waitFor({ state: 'detached' });
}

async function fighterStaysUp({ dm, ana }) {
  await fell(dm, 'Maren Holt');
  await within(group(ana, 'Question'), 'Spend 2 Hit Dice').click();
  await dm.logLine('stays up, with a lingering injury').waitFor();
  expect(dm.wire.token('Maren Holt').gauge.hit_points).toBeGreaterThan(0);
}

async function onlySafeRestHeals({ dm }) {
  const creature = dm.wire.handleOf('Saelith Vane');
  const gauge = () => dm.wire.token('Saelith Vane').gauge;
  await command(dm, { type: 'edit-vitals', creature, hit_points: 1 });
  await dm.press('Rest, or let time pass');
  await dm.press('Long rest');
  await dm.logLine('Saelith Vane sleeps where it is not safe').waitFor();
  expect(gauge().hit_points).toBe(1);
  await dm.press('Rest, or let time pass');
  await dm.press('For 2 rests');
  await note(dm, 'For 2 more rests').waitFor();
  await isAccessible(dm);
  await dm.press('Long rest');
  await expect.poll(() => gauge().hit_points).toBe(gauge().max_hit_points);
  await dm.press('Scenes');
  await note(dm, 'For 1 more rest').waitFor();
}

test('a gritty table counts hands, rerolls, is injured and rests safely', async ({ evening }) => {
  const dm = await dmOfSkirmish(evening, 'gritty');
  const ana = await evening.player(dm, 'Ana', 'Maren Holt');
  await swordIsDroppedAndDrawn({ ana });
  await missIsRerolled({ dm, ana });
  await fighterStaysUp({ dm, ana });
  await onlySafeRestHeals({ dm });
});

async function scrollIsRead({ dm }) {
  await dm.choose(saelith, 'Show the sheet');
  await dm.press('Gear');
  await dm.press('Add gear');
  await dm.field('Search the gear, or name something else').fill('scroll of magic missile');
  await dm.press('Add Scroll of Magic Missile');
  await dm.page.getByText('has 1').waitFor();
  await dm.press('Close');
  await fromTray(dm, 'More', 'Magic Missile (scroll)');
  await dm.click(goblin);
  await dm.press('The rest at the last');
  await expect.poll(() => dm.wire.token('Goblin').gauge.hit_points).toBeLessThan(90);
  await expect.poll(() => dm.field('Number of Scroll of Magic Missile').inputValue()).toBe('0');
}

async function ringIsAttuned({ dm }) {
  await dm.press('Add gear');
  await dm.field('Search the gear, or name something else').fill('Grey ring');
  await dm.press('Add Grey ring');
  await dm.page.getByText('has 1').waitFor();
  await dm.press('Close');
  await dm.press('Grey ring');
  await dm.press('Edit Grey ring');
  await dm.enter('Weight of one, lb', 0.25);
  await dm.press('Attunement');
  await dm.field('Add a class').selectOption('Cleric');
  await dm.press('Save');
  await dm.button('Grey ring attunement · 0.25 lb').waitFor();
  await fromTray(dm, 'More', 'Attune');
  await within(dialog(dm, 'Attune'), 'Grey ring').click();
  await dm.press('Waive it');
  await note(dm, 'Grey ring').waitFor();
}

async function stepHurtsOnce({ dm }) {
  await dm.choose(maren, 'Harm or heal…');
  await dialog(dm, 'Harm or heal').getByLabel('Exhaustion').selectOption('Exhaustion +1 level');
  await dm.page.getByText('Duration, magic').click();
  await dm.field('Damage when it moves').fill('3');
  await dm.press('Apply');
  await dm.choose(maren, 'Show the sheet');
  await dm.press('Core');
  await group(dm, 'Exhaustion').getByRole('checkbox', { name: '2 of 10', checked: true }).waitFor();
  await dm.drag(maren, [6, 3]);
  await dm.sees('Maren Holt', [6, 3]);
  const { hit_points, max_hit_points } = dm.wire.token('Maren Holt').gauge;
  expect(hit_points).toBe(max_hit_points - 3);
}

async function goblinSpringsAmbush({ dm }) {
  const creature = dm.wire.handleOf('Goblin');
  await command(dm, { type: 'edit-creature', creature, edit: { stealth: 30 } });
  await dm.press('Start or join a fight');
  await dm.press('A surprise attack');
  await dm.press('Goblin ambushes');
  await isAccessible(dm);
  await dm.press('Roll initiative');
  await dm.choose(saelith, 'Show the sheet');
  await group(dm, 'Saelith Vane')
    .getByRole('list', { name: 'Effects', exact: true })
    .getByText('Surprised')
    .waitFor();
}

test('a gritty table reads a scroll, attunes, tires and is ambushed', async ({ evening }) => {
  const dm = await dmOfSkirmish(evening, 'gritty');
  await scrollIsRead({ dm });
  await ringIsAttuned({ dm });
  await stepHurtsOnce({ dm });
  await goblinSpringsAmbush({ dm });
});

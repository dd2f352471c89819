import { expect } from 'vitest';
import { violations } from './support/axe.js';
import { dmOfCrypt, startFight, turnComes } from './support/crypt.js';
import { Fingers } from './support/fingers.js';
import { test } from './support/fixture.js';
import { phone } from './support/stage.js';

const acts = ({ wire }) => wire.sent.filter(({ command }) => command?.type === 'act');

async function squareWidth(tab) {
  const [[left], [right]] = [
    await tab.pixelOf([0, 0], { pan: false }),
    await tab.pixelOf([1, 0], { pan: false }),
  ];
  return right - left;
}

/** The buttons of the rail and the bars that are too small for a finger, or out of the window. */
function awkwardButtons({ page }) {
  const bars = '[aria-label=Tools], [aria-label=Actions], [aria-label=Aiming]';
  return page.locator(bars).evaluateAll((all) => {
    const misfits = all.filter((bar) => {
      const { left, right, bottom } = bar.getBoundingClientRect();
      return left < 0 || right > innerWidth || bottom > innerHeight;
    });
    const small = all
      .flatMap((bar) => [...bar.querySelectorAll('button')])
      .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 40);
    return [...misfits, ...small].map((each) => each.ariaLabel ?? each.textContent);
  });
}

test('a player on a phone plays a whole turn by touch', async ({ evening }) => {
  const goblin = [8, 4];
  const dm = await dmOfCrypt(evening, { party: [['Maren Holt', [5, 5]]], goblins: [[goblin]] });
  const ana = await evening.player(dm, 'Ana', 'Maren Holt', phone);
  const fingers = await Fingers.on(ana);
  await startFight(dm, { 'Maren Holt': 20, Goblin: 1 });
  await turnComes(ana, 'Maren Holt');

  const before = await squareWidth(ana);
  // prettier-ignore
  await fingers.drag([[5, 7], [4.5, 7]], [[8, 7], [8.5, 7]]);
  await expect.poll(() => squareWidth(ana)).toBeCloseTo((before * 4) / 3, 0);

  await fingers.tap(goblin);
  await ana.page.getByRole('tooltip').getByText('15 ft', { exact: true }).waitFor();
  await fingers.hold([6, 7], dm.mark('Ana points here'));

  // prettier-ignore
  await fingers.drag([[5, 5], [7, 5]]);
  await dm.sees('Maren Holt', [7, 5]);
  await fingers.hold(goblin, ana.page.getByRole('menuitem', { name: 'Longsword' }).first());
  await ana.page.getByRole('menuitem', { name: 'Ping here' }).tap();

  expect(await awkwardButtons(ana)).toEqual([]);
  await ana.button('Longsword').tap();
  await ana.field('Your d20').fill('2');
  await fingers.tap(goblin);
  await ana.page.getByRole('tooltip').getByText('+5 to hit').waitFor();
  expect(acts(ana)).toEqual([]);
  expect(await awkwardButtons(ana)).toEqual([]);
  expect(await violations(ana)).toEqual([]);
  await ana.button('Confirm').tap();
  await dm.logLine(/Maren Holt attacks Goblin/).waitFor();
  expect(acts(ana)).toHaveLength(1);

  await ana.button('Draw').tap();
  // prettier-ignore
  await fingers.drag([[6, 7], [8, 8]]);
  await dm.mark('Line, public, by Ana').waitFor();
  await ana.button('End turn').tap();
  await turnComes(dm, 'Goblin');
});

import { expect } from 'vitest';
import { test } from './support/fixture.js';
import { dialog, dmOfSkirmish, isAccessible, within } from './support/rules.js';

const palette = (tab) => dialog(tab, 'Look up');
const heading = (tab, name) => palette(tab).getByRole('heading', { name, exact: true }).waitFor();

async function lookUp(tab, words, name) {
  await tab.page.keyboard.press('Control+k');
  await tab.page.keyboard.type(words);
  await heading(tab, name);
}

test('Ctrl+K finds a rule, rolls a table and places a monster', async ({ evening }) => {
  const dm = await dmOfSkirmish(evening);
  const ana = await evening.player(dm, 'Ana', 'Maren Holt');

  await lookUp(dm, 'quick find', 'Quick find');
  await dm.page.keyboard.press('Enter');
  await palette(dm).getByRole('status', { name: 'Result', exact: true }).getByText(/\.$/).waitFor();
  await isAccessible(dm);
  await dm.page.keyboard.press('Escape');

  await lookUp(dm, 'wind', 'Wind');
  await dm.press('Roll in the open');
  await ana.logLine(/^Wind: /).waitFor();
  expect(await ana.logLine(/^Quick find/).count()).toBe(0);

  // From the button that has the focus, typing goes on in the box.
  for (let left = 'wind'.length; left > 0; left--) await dm.page.keyboard.press('Backspace');
  await dm.page.keyboard.type('ogre');
  await heading(dm, 'Ogre');
  await palette(dm).getByText('Greatclub.').waitFor();
  await dm.press('Place on the map');
  await dm.click([9, 5]);
  await dm.piece('Ogre, enemy').waitFor();

  await lookUp(ana, 'encounter dist', 'Encounter distance');
  await within(palette(ana), '2d6 × 10').click();
  await palette(ana)
    .getByRole('status', { name: 'Your roll', exact: true })
    .getByText('Ana')
    .waitFor();
  const shelves = palette(ana)
    .getByRole('group', { name: 'Shelves', exact: true })
    .getByRole('button');
  await expect
    .poll(async () => (await shelves.allInnerTexts()).map((text) => text.split(/\s/)[0]))
    .toEqual(['All', 'Rules', 'Conditions', 'Gear', 'Spells']);
  await isAccessible(ana);
});

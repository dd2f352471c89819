import { expect } from 'vitest';
import { test } from './support/fixture.js';

const lookout = [14, 6];

/** The demo, with Brenna 65 ft from the lookout: too far to hear it. */
async function acrossTheHall(evening) {
  const dm = await evening.dmOfDemo();
  await dm.lift('Brenna', [1, 5]);
  await dm.press('Sheet');
  return [dm, await evening.player(dm, 'Ana', 'Brenna')];
}

test('a keen nose finds a goblin upwind, once the table plays with keen senses', async ({
  evening,
}) => {
  const [dm, ana] = await acrossTheHall(evening);
  const reminder = dm.page.getByText('Keen senses are off');
  await dm.enter('Add a trait', 'Keen smell');
  await reminder.waitFor();
  await dm.press('Scenes');
  await dm.field('Wind, which carries scent').selectOption({ label: 'From the east' });
  await dm.press('Turn them on');
  await reminder.waitFor({ state: 'detached' });
  await ana.piece('Something, located').waitFor();
  await ana.point(lookout);
  await ana.page.getByRole('tooltip').getByText('smelled').waitFor();

  await dm.field('Wind, which carries scent').selectOption({ label: 'From the west' });
  await ana.piece('Something, last known here').waitFor();
});

test('mist obscures from its depth, and truesight pierces it once it is illusory', async ({
  evening,
}) => {
  const [dm, ana] = await acrossTheHall(evening);
  const card = ana.page.getByRole('tooltip');
  await dm.field('Add a sense').selectOption({ label: 'Truesight' });
  await dm.enter('Truesight, ft', 120);
  await dm.press('Draw an area');
  await dm.field('Kind').selectOption({ label: 'Mist' });
  await dm.drag([1.5, 1.5], [15.5, 9.5]);
  await dm.button('Remove').waitFor();
  await ana.point(lookout);
  await card.getByText('Not obscured').waitFor();

  await dm.enter('Depth, ft', 50);
  await card.getByText('Lightly obscured', { exact: true }).waitFor();
  await dm.page.getByRole('switch', { name: 'Illusory' }).click();
  await card.getByText('Not obscured').waitFor();
  expect(JSON.stringify(ana.wire.received)).not.toContain('illusory');
});

import { expect } from 'vitest';
import { violations } from './support/axe.js';
import { command, dmOfCrypt, startFight, turnComes } from './support/crypt.js';
import { test } from './support/fixture.js';

const maren = 'Maren Holt';

async function stable(dm, [x, y]) {
  const block = await dm.page.evaluate(async () => {
    return (await fetch('api/compendium/monsters/warhorse')).json();
  });
  const scene = Number(Object.keys(dm.wire.view.scenes)[0]);
  const details = { side: 'ally', idle: false };
  await command(dm, { type: 'place-creature', scene, at: { x, y }, block, details });
}

test('a fighter mounts a horse, rides it into a fight, strikes and dismounts', async ({
  evening,
}) => {
  const dm = await dmOfCrypt(evening, {
    party: [[maren, [2, 5]]],
    goblins: [[[11, 5], { hitPoints: 1 }]],
  });
  await stable(dm, [5, 5]);
  const ana = await evening.player(dm, 'Ana', maren);
  const squares = () => [maren, 'Warhorse'].map((name) => ana.wire.squareOf(name));
  const bothOn = (square) => expect.poll(squares).toEqual([square, square]);

  await ana.piece('Warhorse').waitFor();
  await ana.hold([2, 5], [5, 5]);
  await ana.map.getByText('Mount', { exact: true }).waitFor();
  await ana.page.mouse.up();
  await ana.piece(`${maren}, party, riding Warhorse`).waitFor();
  await bothOn([5, 5]);

  await startFight(dm, { [maren]: 20, Goblin: 5 });
  await turnComes(ana, `${maren} on Warhorse`);
  await ana.button('Dismount').waitFor();
  expect(await violations(ana)).toEqual([]);

  await ana.drag([5, 6], [8, 6]);
  await bothOn([8, 5]);
  await ana.page.keyboard.press('ArrowRight');
  await bothOn([9, 5]);
  expect(ana.wire.token(maren).sheet.budget.movement).toBe(60 - 20);

  await ana.press('Longsword');
  await ana.field('Your d20').fill('18');
  await ana.click([11, 5]);
  await ana.piece('Goblin, enemy, dead').waitFor();

  await ana.press('Dismount');
  await ana.click([9, 4]);
  await ana.sees(maren, [9, 4]);
  expect(ana.wire.token(maren).mounted).toBeUndefined();
  expect(ana.wire.squareOf('Warhorse')).toEqual([9, 5]);
});

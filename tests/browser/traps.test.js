import { expect } from 'vitest';
import { violations } from './support/axe.js';
import { command, dmOfCrypt } from './support/crypt.js';
import { test } from './support/fixture.js';

const maren = 'Maren Holt';
const point = (x, y) => ({ x: x * 2000, y: y * 2000 });

async function setTrap(dm, name, square, findDc) {
  await dm.press('Place a trap, chest or object');
  await dm.enter('Name, once it is found', name);
  await dm.enter('DC to find it', findDc);
  await dm.enter('Damage', '4');
  await dm.field('Saving throw').selectOption('None');
  await dm.click(square);
  await dm.piece(name).waitFor();
}

async function pick(tab, atHand, item, face) {
  await tab.field('Your d20').fill(String(face));
  await tab.page
    .getByRole('group', { name: 'At hand', exact: true })
    .getByRole('button', { name: atHand })
    .click();
  await tab.page.getByRole('menuitem', { name: item }).click();
}

test('a hidden trap stops a walk, another is found and disarmed, and a door is forced', async ({
  evening,
}) => {
  const dm = await dmOfCrypt(evening, { party: [[maren, [2, 5]]], goblins: [] });
  const scene = Number(Object.keys(dm.wire.view.scenes)[0]);
  const door = { from: point(8, 5), to: point(8, 6), kind: 'door', door: 'locked' };
  await command(dm, { type: 'edit-walls', scene, add: [door] });
  const ana = await evening.player(dm, 'Ana', maren);
  const hitPoints = () => ana.wire.token(maren).gauge.hit_points;
  const whole = hitPoints();

  await setTrap(dm, 'Spear trap', [4, 5], 30);
  await setTrap(dm, 'Tripwire', [5, 6], 18);
  await dm.piece('Tripwire, hazard, armed, hidden').waitFor();
  expect(await violations(dm)).toEqual([]);
  await dm.isHeardBy([ana], 'The hall is quiet.');
  expect(JSON.stringify(ana.wire.received)).not.toMatch(/Spear trap|Tripwire|hazard/);

  await ana.drag([2, 5], [7, 5]);
  await ana.piece('Spear trap, hazard, sprung').waitFor();
  await ana.sees(maren, [4, 5]);
  expect(hitPoints()).toBe(whole - 4);
  expect(JSON.stringify(ana.wire.received)).not.toMatch(/Tripwire/);

  await ana.field('Your d20').fill('20');
  await ana.press('Search');
  await ana.piece('Tripwire, hazard, armed').waitFor();
  await pick(ana, 'Tripwire', 'Disarm it', 20);
  await ana.piece('Tripwire, hazard, disarmed').waitFor();

  await ana.drag([4, 5], [7, 5]);
  await ana.sees(maren, [7, 5]);
  await ana.click([7.5, 5]);
  await pick(ana, 'The door’s lock', 'Force it', 20);
  await ana.piece('Door, open').waitFor();
  expect(hitPoints()).toBe(whole - 4);
});

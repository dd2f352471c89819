import { expect } from 'vitest';
import { violations } from './support/axe.js';
import { test } from './support/fixture.js';
import { dmOfTwoRooms, door } from './support/two-rooms.js';

const phone = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

test('every screen and panel passes axe-core', async ({ evening }) => {
  const dm = await evening.dmOfDemo();
  await dm.say('/r 2d20kh1');
  await dm.piece('Brenna').press('Enter');
  for (const panel of ['Log', 'Sheet', 'Eyes', 'Scenes', 'People']) {
    await dm.press(panel);
    expect(await violations(dm)).toEqual([]);
  }

  for (const tool of ['Place a light', 'Draw an area', 'Reveal or cover the map', 'Make a noise']) {
    await dm.press(tool);
    expect(await violations(dm)).toEqual([]);
  }
  await dm.press('Cancel');
  await dm.say('/shout Hello');
  await dm.field('Message').fill('/say ');
  await dm.page.getByRole('img', { name: 'Reach of the words' }).waitFor();
  expect(await violations(dm)).toEqual([]);
  await dm.click(dm.wire.squareOf('Goblin lookout'), { button: 'right' });
  expect(await violations(dm)).toEqual([]);
  await dm.page.getByRole('menuitem', { name: 'Overrule' }).click();
  await dm.field('Cover').waitFor();
  expect(await violations(dm)).toEqual([]);
  await dm.press('Close');

  const guest = await evening.visitor(await dm.invitation());
  await guest.field('Your name').waitFor();
  expect(await violations(guest)).toEqual([]);

  await dm.page.getByRole('link', { name: 'Your tables' }).click();
  await dm.button('New table').waitFor();
  expect(await violations(dm)).toEqual([]);
});

test('an idle table asks for no frames', async ({ evening }) => {
  const { page } = await evening.dmOfDemo();
  const requestsInTenFrames = async () => {
    const real = window.requestAnimationFrame;
    let requests = 0;
    window.requestAnimationFrame = (callback) => {
      requests++;
      return real(callback);
    };
    for (let frame = 0; frame < 10; frame++) await new Promise((next) => real(next));
    window.requestAnimationFrame = real;
    return requests;
  };
  await page.locator('canvas[width]').waitFor();
  await expect.poll(() => page.evaluate(requestsInTenFrames)).toBe(0);
});

test('a player starts with all that they notice in the window', async ({ evening }) => {
  const dm = await evening.dmOfDemo();
  const ana = await evening.player(dm, 'Ana', 'Brenna', { viewport: { width: 1280, height: 720 } });
  const map = await ana.page.getByRole('main').boundingBox();
  for (const name of ['Brenna', 'located']) {
    const { x, width } = await ana.piece(name).boundingBox();
    expect([x > 0, x + width < map.width]).toEqual([true, true]);
  }
});

test('a creature that comes into sight is brought into the window, on a phone and a screen', async ({
  evening,
}) => {
  const dm = await dmOfTwoRooms(evening);
  await dm.lift('Brenna', [5, 1]);
  await dm.place('Snik', [11, 1], { idle: true });
  await dm.press('People');
  await dm.press('Add a screen');
  const screen = await evening.visitor(await dm.field('Link').inputValue(), phone);
  await dm.press('Close');
  const ana = await evening.player(dm, 'Ana', 'Brenna', phone);
  const inWindow = async (tab, square, margin = 0) => {
    const [x] = await tab.pixelOf(square, { pan: false });
    return x > margin && x < phone.viewport.width - margin;
  };
  await screen.piece('Brenna').waitFor();
  expect([await inWindow(ana, [11, 1]), await inWindow(screen, [11, 1], 80)]).toEqual([
    false,
    false,
  ]);

  await dm.click(door);
  await expect.poll(() => inWindow(ana, [11, 1], 60)).toBe(true);
  await expect.poll(() => inWindow(screen, [11, 1], 80)).toBe(true);
  expect(await inWindow(ana, [5, 1], 60)).toBe(true);
});

test('on a phone the panel is a bottom sheet', async ({ evening }) => {
  const dm = await evening.dmOfDemo();
  const ana = await evening.player(dm, 'Ana', 'Brenna', phone);
  await ana.button('Log').tap();
  const sheet = await ana.page.getByRole('complementary').boundingBox();
  expect([sheet.width, Math.round(sheet.y + sheet.height)]).toEqual([390, 760]);
  await ana.button('d20').tap();
  await dm.logLine('d20').waitFor();
});

test('the closed log counts what was said and rolled, and not who walked', async ({ evening }) => {
  const dm = await evening.dmOfDemo();
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  await dm.logLine('Ana joins').waitFor();
  await dm.press('Sheet');
  await ana.page.keyboard.press('ArrowUp');
  await dm.sees('Brenna', [3, 4]);
  await ana.say('Is it trapped?');
  await ana.press('d20');
  const tip = () => dm.button('Log').getAttribute('title');
  await expect.poll(() => JSON.stringify(dm.wire.view.log)).toContain('d20');
  await expect.poll(tip).toBe('2 unread');
  await dm.press('Log');
  await dm.press('Sheet');
  expect(await tip()).toBe(null);
});

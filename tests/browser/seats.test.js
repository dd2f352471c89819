import { expect } from 'vitest';
import { test } from './support/fixture.js';
import { phone } from './support/stage.js';
import { dmOfTwoRooms } from './support/two-rooms.js';

test('a seat survives a reload, and works from several tabs', async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  expect([dm.page.url(), ana.page.url()].join()).not.toContain('/link/');
  await ana.page.reload();
  const second = await evening.tabIn(ana.page.context(), ana.page.url());
  await second.sees('Brenna', [4, 5]);
  await second.page.keyboard.press('ArrowUp');
  await ana.sees('Brenna', [4, 4]);

  await dm.press('People');
  const presence = dm.page.getByRole('listitem').filter({ hasText: 'Ana' });
  await second.page.close();
  expect(await presence.textContent()).toContain('online');
  await ana.page.close();
  await expect.poll(() => presence.textContent()).toContain('offline');
});

test("a seat's address is of no use to a stranger, but a new link to it is", async ({
  evening,
}) => {
  const dm = await dmOfTwoRooms(evening);
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  const laptop = await evening.visitor(ana.page.url());
  await laptop.page.getByText('This is not your seat').waitFor();

  await dm.press('People');
  await dm.press('New link for Ana');
  await dm.page.getByText('This address works only on this machine').waitFor();
  await laptop.page.goto(await dm.field('Link').inputValue());
  await laptop.page
    .getByRole('group', { name: 'Actions', exact: true })
    .getByText('Brenna')
    .waitFor();
});

test('a link that leads nowhere says so', async ({ evening }) => {
  const { page } = await evening.visitor(`${evening.server.hostLink}0`);
  await page.getByText('This link did not open').waitFor();
});

test('what is typed while the server is down is said once when it is back', async ({ evening }) => {
  const dm = await evening.dmOfNewTable('Patience');
  await evening.server.kill();
  await dm.say('Anyone there?');
  await evening.server.start();
  await dm.say('Good.');
  await dm.logLine('Good.').waitFor();
  expect(await dm.logLine('Anyone there?').count()).toBe(1);
});

test('a player who missed 50 commands comes back to what a fresh tab shows', async ({
  evening,
}) => {
  const dm = await dmOfTwoRooms(evening);
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  let online = true;
  let line;
  await ana.reloadThrough((socket) =>
    online ? (line = socket).connectToServer() : socket.close(),
  );
  await ana.sees('Brenna', [4, 5]);
  online = false;
  await line.close();
  await ana.page.getByText('Connection lost').waitFor();

  for (let step = 0; step < 25; step++) {
    await dm.page.keyboard.press(step % 2 ? 'ArrowDown' : 'ArrowUp');
    await dm.sees('Brenna', [4, step % 2 ? 5 : 4]);
  }
  await dm.press('Log');
  for (let roll = 0; roll < 25; roll++) await dm.button('d6').press('Enter');
  await expect.poll(() => dm.page.getByRole('img', { name: 'kept' }).count()).toBe(25);

  online = true;
  await ana.sees('Brenna', [4, 4]);
  const fresh = await evening.tabIn(ana.page.context(), ana.page.url());
  await fresh.sees('Brenna', [4, 4]);
  const shown = async (tab) => [await tab.pieces(), await tab.page.getByRole('log').textContent()];
  expect(await shown(ana)).toEqual(await shown(fresh));
  expect(ana.wire.view).toEqual(fresh.wire.view);
});

test('a page from another build than the server reloads, and only once', async ({ evening }) => {
  const dm = await evening.dmOfDemo();
  let loads = 0;
  dm.page.on('domcontentloaded', () => loads++);
  let build;
  const relay = (socket) => {
    socket.connectToServer().onMessage((text) => {
      const frame = JSON.parse(text);
      socket.send(frame.type === 'hello' && build ? JSON.stringify({ ...frame, build }) : text);
    });
  };
  await dm.reloadThrough(relay);
  await dm.say('The same build.');
  await dm.logLine('The same build.').waitFor();
  expect(loads).toBe(1);

  build = 'newer';
  await evening.server.kill();
  await evening.server.start();
  await expect.poll(() => loads).toBe(2);
  await dm.say('Another build.');
  await dm.logLine('Another build.').waitFor();
  expect(loads).toBe(2);
});

test('markup in names and chat stays text', async ({ evening }) => {
  const markup = (word) => `<img src=x><b>${word}</b>`;
  const dm = await evening.dmOfDemo();
  await dm.press('Settings');
  await dm.enter('Table name', markup('table'));
  await dm.press('Close');
  await dm.piece('Brenna').press('Enter');
  await dm.press('Sheet');
  await dm.enter('Name', markup('hero'));
  const ana = await evening.player(dm, markup('Ana'), markup('hero'));
  await ana.say(markup('hello'));
  await ana.say(`/r d6 # ${markup('roll')}`);

  await dm.press('Log');
  for (const { page } of [dm, ana]) {
    for (const word of ['table', 'hero', 'Ana', 'hello', 'roll']) {
      await page.getByText(markup(word)).first().waitFor();
    }
    expect(await page.locator('img').count()).toBe(0);
  }
});

test('a roll shows its dropped die, and a bad formula is kept for mending', async ({ evening }) => {
  const dm = await evening.dmOfNewTable('Dice');
  await dm.say('/r 4d6dl1');
  await dm.page.getByRole('img', { name: 'dropped' }).waitFor();
  expect(await dm.page.getByRole('img', { name: 'kept' }).count()).toBe(3);
  await dm.say('/r 2d');
  await dm.toast(/./).waitFor();
  expect(await dm.field('Message').inputValue()).toBe('/r 2d');
});

test('a window too narrow for the avatars counts who is here', async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  const ana = await evening.player(dm, 'Ana', 'None yet', phone);
  await evening.player(dm, 'Ben', 'None yet');
  await ana.page.getByRole('img', { name: /^Ben, / }).waitFor();

  await evening.player(dm, 'Cy', 'None yet');
  for (const tab of [dm, ana]) await tab.button('4 here').waitFor();
  await dm.page.setViewportSize({ width: 1600, height: 900 });
  await dm.page.getByRole('img', { name: /^Cy, / }).waitFor();
  expect(await dm.button('4 here').count()).toBe(0);
});

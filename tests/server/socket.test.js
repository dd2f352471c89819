import { once } from 'node:events';
import { expect, test } from 'vitest';

import { evening } from './support/evening.js';

test('a tab is greeted with the build, and then sent its view', async () => {
  const { player, playerSeat } = await evening();
  expect((await player.sit(playerSeat)).messages).toMatchObject([
    { type: 'hello', protocol: 1, build: 'build-7' },
    { type: 'view', seat: playerSeat.seat, view: { table: { name: 'The Crypt' } } },
  ]);
});

test('the greeting comes first, however many tabs arrive at once', async () => {
  const { host } = await evening();
  // One seat may not open so many.
  for (const name of ['First', 'Second', 'Third']) {
    const seat = await host.call('/api/tables', { name });
    for (let round = 0; round < 33; round++) {
      const tabs = await Promise.all(Array.from({ length: 8 }, () => host.sit(seat)));
      for (const tab of tabs) expect(tab.messages[0].type).toBe('hello');
    }
  }
});

test('every tab of a seat hears the table, and the seat is online until the last one closes', async () => {
  const { host, dmSeat, player, playerSeat } = await evening();
  const dm = await host.sit(dmSeat);
  const online = () => dm.view.seats[playerSeat.seat].online;
  expect(online()).toBe(false);
  const tabs = [await player.sit(playerSeat), await player.sit(playerSeat)];
  await dm.say('Roll for it.');
  for (const tab of tabs) await tab.until(() => tab.talk.includes('Roll for it.'));

  tabs[0].socket.close();
  await tabs[0].closed;
  await tabs[1].say('Still here.');
  await dm.catchUp();
  expect(online()).toBe(true);
  tabs[1].socket.terminate();
  await dm.until(() => !online());
});

test("a seat's ninth tab displaces its oldest", async () => {
  const { player, playerSeat } = await evening();
  const tabs = [];
  while (tabs.length < 9) tabs.push(await player.sit(playerSeat));
  expect(await tabs[0].closed).toBe(4409);
  await tabs[1].say('Second oldest.');
  await tabs[8].until(() => tabs[8].talk.includes('Second oldest.'));
});

test('commands sent without waiting happen in order, for everybody', async () => {
  const { host, dmSeat, player, playerSeat } = await evening();
  const [dm, tab] = [await host.sit(dmSeat), await player.sit(playerSeat)];
  const lines = (who) => Array.from({ length: 40 }, (_, i) => `${who} ${i}`);
  await Promise.all([
    ...lines('dm').map((line) => dm.say(line)),
    ...lines('player').map((line) => tab.say(line)),
  ]);
  await Promise.all([dm.catchUp(), tab.catchUp()]);
  expect(tab.talk.filter((line) => line.startsWith('dm'))).toEqual(lines('dm'));
  expect(tab.talk).toEqual(dm.talk);
  expect(tab.view).toEqual((await player.sit(playerSeat)).view);
});

test('a bad frame is refused with its cause, and the socket stays open', async () => {
  const { player, playerSeat } = await evening();
  const tab = await player.sit(playerSeat);
  const reason = async (frame, id) => (await tab.exchange(frame, id)).reason;
  expect(await reason('{')).toMatch(/not JSON/);
  expect(await reason(Buffer.from([0, 255]))).toMatch(/not JSON/);
  expect(await reason('['.repeat(50) + ']'.repeat(50))).toMatch(/nests deeper/);
  expect(await reason(' '.repeat(70_000))).toMatch(/over the limit of 65536 bytes/);
  expect(await reason('{"type":"do","id":"a","command":{"type":"fly"}}', 'a')).toMatch(/fly/);
  await tab.say('Unharmed.');
});

test('a frame far over the limit closes that socket alone', async () => {
  const { player, playerSeat } = await evening();
  const [tab, other] = [await player.sit(playerSeat), await player.sit(playerSeat)];
  tab.socket.send(' '.repeat(2 ** 20 + 1));
  // Beast leaves the rest of the frame unread, so a reset can overtake its closing frame.
  expect([1009, 1006]).toContain(await tab.closed);
  await other.say('Unharmed.');
});

test('a flood of requests is told to slow down, after a generous burst', async () => {
  const { player, playerSeat } = await evening();
  const tab = await player.sit(playerSeat);
  const slowed = () => tab.messages.find((message) => message.reason?.startsWith('Slow down'));
  for (let sent = 0; !slowed();) {
    const batch = Array.from({ length: 100 }, () => String(++sent));
    await Promise.all(batch.map((id) => tab.attempt({ type: 'undo' }, id)));
  }
  expect(Number(slowed().id)).toBeGreaterThan(500);
});

test('a view that is over the limit of unsent messages is not cut off by the next patch', async () => {
  const { host, dmSeat, player, playerSeat } = await evening();
  const dm = await host.sit(dmSeat);
  const draft = { name: 'Hall', size: { columns: 9, rows: 9 }, ambient: 'bright' };
  const added = await dm.do({ type: 'add-scene', scene: { ...draft, walls: [], lights: [] } });
  const tracing = { type: 'pin', at: { x: 0, y: 0 }, title: 'Lore', text: '🎲'.repeat(10_000) };
  const draw = {
    type: 'draw',
    scene: added.made,
    drawing: { tracing, color: '#ffffff', weight: 1 },
  };
  for (let i = 0; i < 220; i++) await dm.do(draw);
  await dm.leave();

  const watcher = await player.sit(playerSeat);
  await watcher.until(() => !watcher.view.seats[dmSeat.seat].online);
  const slow = host.socket(dmSeat);
  await once(slow.socket, 'open');
  slow.socket.pause();
  await watcher.until(() => watcher.view.seats[dmSeat.seat].online);
  for (const text of ['One', 'Two']) await watcher.say(text);
  slow.socket.resume();
  await slow.until(() => slow.view && slow.talk.includes('Two'));
  expect(Buffer.byteLength(slow.frames[1])).toBeGreaterThan(8 << 20);
});

test('a reader that has stalled is cut off, and comes back to a fresh view', async () => {
  const { host, dmSeat, player, playerSeat } = await evening();
  const dm = await host.sit(dmSeat);
  const scene = { name: 'Hall', size: { columns: 9, rows: 9 }, ambient: 'bright' };
  const { made } = await dm.do({ type: 'add-scene', scene: { ...scene, walls: [], lights: [] } });
  for (let i = 0; i < 50; i++) await dm.say('word'.repeat(500));
  dm.socket.close();

  const watcher = await player.sit(playerSeat);
  const stalled = await host.sit(dmSeat);
  await watcher.catchUp();
  stalled.socket.pause();
  const askForView = { type: 'ask', id: 'again', query: { type: 'follow', scene: made } };
  while (watcher.view.seats[dmSeat.seat].online) {
    stalled.socket.send(JSON.stringify(askForView));
    await watcher.catchUp();
  }
  expect((await host.sit(dmSeat)).talk).toHaveLength(50);
});

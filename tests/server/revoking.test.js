import { expect, test } from 'vitest';

import { Browser, opens, pathOf } from './support/browser.js';
import { evening } from './support/evening.js';

test('a revoked seat loses its tabs at once, and its link and cookie for good', async () => {
  const { server, host, dmSeat, player, playerSeat } = await evening();
  const dm = await host.sit(dmSeat);
  const tabs = [await player.sit(playerSeat), await player.sit(playerSeat)];
  const { secret } = await host.call(`${pathOf(dmSeat)}/links`, { seat: playerSeat.seat });

  await host.call(`${pathOf(dmSeat)}/revocations`, { seat: playerSeat.seat });
  expect(await Promise.all(tabs.map((tab) => tab.closed))).toEqual([4403, 4403]);
  await dm.say('Just us now');
  expect(Object.keys(dm.view.seats)).toEqual([`${dmSeat.seat}`]);
  expect(await opens(server, secret)).toBe(false);
  expect(await player.socket(playerSeat).closed).toBe(4403);
  expect((await player.home()).tables).toEqual([]);
});

test('ending the invitations keeps those who joined, and a new one works', async () => {
  const { server, host, dmSeat, invitation, player, playerSeat } = await evening();
  const tab = await player.sit(playerSeat);
  await host.call(`${pathOf(dmSeat)}/revocations`, {});

  expect(await opens(server, invitation)).toBe(false);
  const late = await new Browser(server).post('/api/join', { secret: invitation, name: 'Late' });
  expect(late.status).toBe(404);
  await tab.say('Still here');
  const { secret } = await host.call(`${pathOf(dmSeat)}/links`, {});
  expect(await opens(server, secret)).toBe(true);
});

test("neither the DM's seat nor one that does not exist can be revoked", async () => {
  const { host, dmSeat } = await evening();
  const dm = await host.sit(dmSeat);
  const reason = async (seat) =>
    (await host.post(`${pathOf(dmSeat)}/revocations`, { seat })).body.reason;
  expect(await reason(dmSeat.seat)).toMatch(/^The DM's seat cannot be revoked/);
  expect(await reason(99)).toBe('There is no such seat at this table.');
  await dm.say('Still here');
});

test("a screen's link opens a seat that hears the table and cannot speak", async () => {
  const { server, host, dmSeat } = await evening();
  const { secret } = await host.call(`${pathOf(dmSeat)}/screens`, {});
  const television = new Browser(server);
  const { seat } = await television.open(secret);
  const screen = await television.sit(seat);
  expect(screen.view.seats[seat.seat]).toMatchObject({ name: 'Screen', role: 'screen' });

  await (await host.sit(dmSeat)).say('Welcome');
  expect(await screen.attempt({ type: 'chat', text: 'Hello' })).toMatchObject({
    reason: 'A screen only watches.',
  });
  expect(screen.talk).toEqual(['Welcome']);
});

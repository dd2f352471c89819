import { Browser, pathOf } from './browser.js';
import { Server } from './server.js';

/** A server with a new table, its host as the DM, and one player. */
export async function evening() {
  const server = await new Server().start();
  const host = new Browser(server);
  await host.open(server.hostSecret);
  const dmSeat = await host.call('/api/tables', { name: 'The Crypt' });
  const { secret: invitation } = await host.call(`${pathOf(dmSeat)}/links`, {});
  const player = new Browser(server);
  const playerSeat = await player.call('/api/join', { secret: invitation, name: 'Player' });
  return { server, host, dmSeat, invitation, player, playerSeat };
}

import { Browser, pathOf } from './browser.js';
import { Server } from './server.js';

/** A server with a new table, its host as the DM, and one player. */
export async function evening(...flags) {
  const server = await new Server().start(...flags);
  const host = new Browser(server);
  await host.open(server.hostSecret);
  const dmSeat = await host.call('/api/tables', { name: 'The Crypt' });
  const { secret: invitation } = await host.call(`${pathOf(dmSeat)}/links`, {});
  const player = new Browser(server);
  const playerSeat = await player.join(invitation, 'Player');
  const [ofDm, ofPlayer] = [dmSeat, playerSeat].map(pathOf);
  return { server, host, dmSeat, ofDm, invitation, player, playerSeat, ofPlayer };
}

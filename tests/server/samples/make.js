// Stores a sample of the format that the built server writes. Run it once for each new format, and
// never again for an old one: node tests/server/samples/make.js

import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { exported } from '../support/archives.js';
import { campaign, checkpoint, fillLog, guest, seatLink } from '../support/campaign.js';
import { sql } from '../support/data.js';

const world = await campaign();
const { server, host, dmSeat, ofDm, invitation, player, playerSeat } = world;
const format = Number(sql(server.data, 'PRAGMA user_version'));
const folder = fileURLToPath(new URL(`format-${format}`, import.meta.url));
if (existsSync(folder)) throw new Error(`There is a sample of format ${format} already.`);
mkdirSync(folder);

const revoked = await guest(world, 'Revoked');
await host.call(`${ofDm}/revocations`, { seat: revoked.seat.seat });
if (format > 1) await checkpoint(world, 'At the door');
await fillLog(world);
if (format > 1) writeFileSync(join(folder, 'table.earshot'), await exported(world));

const keys = {
  dmSeat,
  playerSeat,
  links: {
    host: server.hostSecret,
    invitation,
    player: await seatLink(world, playerSeat),
    revoked: revoked.link,
  },
  cookies: { host: [...host.cookies], player: [...player.cookies] },
};
await server.stop();

// Neither the demo nor the DM's receipts would show more than the rest does.
sql(
  server.data,
  `DELETE FROM records WHERE table_id != '${dmSeat.table}';
   DELETE FROM tables WHERE id != '${dmSeat.table}';
   DELETE FROM records WHERE kind = 'receipt' AND key ->> 'seat' = ${dmSeat.seat};`,
);
const dump = `${sql(server.data, '.dump')}\nPRAGMA user_version = ${format};\n`;
writeFileSync(join(folder, 'earshot.sql'), dump);
writeFileSync(join(folder, 'keys.json'), `${JSON.stringify(keys, null, 2)}\n`);
cpSync(join(server.data, 'pictures'), join(folder, 'pictures'), { recursive: true });

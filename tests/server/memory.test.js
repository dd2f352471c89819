// An hour is 120 rounds of half a minute. In each, four players walk, attack, talk and fetch their
// six tiles; the DM works a door, and moves and heals a monster; and one seat reconnects.

import { expect, test } from 'vitest';

import { elsewhere } from './support/archives.js';
import { pathOf } from './support/browser.js';
import { party } from './support/party.js';
import { png } from './support/png.js';
import { isLong } from './support/server.js';

const roundsInHour = 120;
const [warmUp, measured] = isLong ? [roundsInHour, 2 * roundsInHour] : [5, 8];
const allowedGrowth = isLong ? 2e6 : 10e6;

const tiles = ['0/0/0', '0/1/0', '0/0/1', '0/1/1', '0/2/0', '1/0/0'];

function hall() {
  const along = (...rows) => rows.map((y) => ({ x: 6, y }));
  const map = {
    resolution: { map_size: { x: 12, y: 8 } },
    line_of_sight: [along(0, 3), along(4, 8)],
    portals: [{ bounds: along(3, 4), closed: true }],
    image: png(1200, 800, (x, y) => (x * y) % 2 ** 24).toString('base64'),
  };
  return Buffer.from(JSON.stringify(map));
}

async function startPlaying(host) {
  const { dmSeat, scene, walkers } = await party(host, { players: 4, map: hall() });
  const dm = { browser: host, seat: dmSeat };
  const seats = [dm, ...walkers];
  for (const one of seats) one.tab = await one.browser.sit(one.seat);
  const monster = { type: 'place-creature', scene, at: { x: 8, y: 3 }, details: { name: 'Brute' } };
  const { made: creature } = await dm.tab.do(monster);
  const door = Number(Object.keys(dm.tab.view.doors)[0]);

  const takeTurn = async (walker, round) => {
    const { browser, seat, tab, name } = walker;
    await tab.do(walker.nextWalk(tab));
    const { x, y } = walker.squareAfter(walker.steps);
    await dm.tab.do({ type: 'lift', creature, scene, to: { x: x + 1, y } });
    await tab.catchUp();
    const [attacker, target] = [name, 'Brute'].map((it) => tab.token(it).handle);
    await tab.do({ type: 'act', creature: attacker, action: 'unarmed-strike', target });
    await dm.tab.do({ type: 'lift', creature, scene, to: { x: 8, y: round % 8 } });
    await tab.say(`Take that, for the ${round}th time!`);
    await Promise.all(
      tiles.map((it) => browser.read(`${pathOf(seat)}/pictures/${tab.scene}/${it}`)),
    );
  };

  let round = 0;
  return async (rounds) => {
    for (const end = round + rounds; round < end; round++) {
      await dm.tab.do({ type: 'set-door', door, state: round % 2 ? 'closed' : 'open' });
      for (const walker of walkers) await takeTurn(walker, round);
      await dm.tab.do({ type: 'edit-vitals', creature, hit_points: 10 });
      const one = seats[round % seats.length];
      await one.tab.leave();
      one.tab = await one.browser.sit(one.seat);
    }
  };
}

test(
  'play at full speed leaves memory flat once it is warm',
  async () => {
    const { server, host } = await elsewhere();
    const play = await startPlaying(host);
    await play(warmUp);
    const resident = [server.residentBytes];
    for (let quarter = 0; quarter < 4; quarter++) {
      await play(measured / 4);
      resident.push(server.residentBytes);
    }
    const megabytes = resident.map((bytes) => (bytes / 1e6).toFixed(1)).join(', ');
    console.log(`Resident MB after ${warmUp} rounds, and over ${measured} more: ${megabytes}`);

    // A sanitizer holds on to freed memory, and looks for leaks itself when the server stops.
    if (server.isSanitized) expect(await server.stop()).toBe(0);
    else expect(resident.at(-1) - resident[0]).toBeLessThan(allowedGrowth);
  },
  (warmUp + measured) * 20_000,
);

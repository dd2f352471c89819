// A table in play, for the tests that load the server.

import { Browser, pathOf } from './browser.js';
import { paintedHall } from './hall.js';

/** Ten squares that lead back to the first, in rows `top` and `top + 1`. */
const circuit = (top) => [
  ...[0, 1, 2, 3, 4].map((x) => ({ x, y: top })),
  ...[4, 3, 2, 1, 0].map((x) => ({ x, y: top + 1 })),
];

/** A player whose hero walks round a circuit of its own, one square a command. */
class Walker {
  steps = 0;

  constructor(browser, seat, name, squares) {
    Object.assign(this, { browser, seat, name, squares });
  }

  squareAfter(steps) {
    return this.squares[steps % this.squares.length];
  }

  nextWalk(tab) {
    const [from, to] = [this.squareAfter(this.steps), this.squareAfter(++this.steps)];
    return { type: 'walk', creature: tab.token(this.name).handle, from, to };
  }
}

/** A new table, with a hero for each of so many players. */
export async function party(host, { players, map = paintedHall() }) {
  const dmSeat = await host.call('/api/tables', { name: 'Party' });
  const ofDm = pathOf(dmSeat);
  const { secret } = await host.call(`${ofDm}/links`);
  const { scene } = await host.call(`${ofDm}/maps?name=hall.dd2vtt`, map);
  const dm = await host.sit(dmSeat);
  const walkers = [];
  for (let i = 0; i < players; i++) {
    const browser = new Browser(host.server);
    const seat = await browser.join(secret, `Player ${i}`);
    const walker = new Walker(browser, seat, `Hero ${i}`, circuit(2 * i));
    const details = { name: walker.name, side: 'party' };
    const { made } = await dm.do({ type: 'place-creature', scene, at: walker.squares[0], details });
    await dm.do({ type: 'give-creature', creature: made, seat: seat.seat });
    walkers.push(walker);
  }
  await dm.leave();
  return { host, dmSeat, ofDm, scene, walkers };
}

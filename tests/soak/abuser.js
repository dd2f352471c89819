// Started by neighbours.js. It abuses a new table until it is told to stop, or for 15 seconds.

import { Browser, pathOf } from '../server/support/browser.js';
import { abuses } from './abuses.js';

const { abuse, cookies, ...server } = JSON.parse(process.argv[2]);
const host = new Browser(server, new Map(cookies));
const dmSeat = await host.call('/api/tables', { name: 'Abused' });
const loops = await abuses[abuse]({ host, dmSeat, ofDm: pathOf(dmSeat) });

let end = performance.now() + 15_000;
let answers = 0;
process.once('message', () => (end = 0)).send('started');
await Promise.all(
  loops.map(async (send) => {
    for (; performance.now() < end; answers++) await send();
  }),
);
process.send(answers, () => process.exit());

// Each prepares a table, and gives the loops that abuse it: functions that send one request.

import { png } from '../server/support/png.js';
import { seeded } from '../server/support/random.js';

const times = (length, make) => Array.from({ length }, (_, i) => make(i));
const tabsAt = ({ host, dmSeat }) => Promise.all(times(8, () => host.sit(dmSeat)));

/** A cavern of 100 x 100 squares, with 2,500 pillars and 40 creatures. */
async function crowd({ host, dmSeat, ofDm }) {
  const pillar = (x, y) => [
    { x, y },
    { x: x + 0.3, y: y + 0.2 },
  ];
  const line_of_sight = times(2500, (i) => pillar(2 * (i % 50), 2 * Math.floor(i / 50)));
  const file = JSON.stringify({ resolution: { map_size: { x: 100, y: 100 } }, line_of_sight });
  const { scene } = await host.call(`${ofDm}/maps?name=cavern.dd2vtt`, Buffer.from(file));
  const dm = await host.sit(dmSeat);
  let creature;
  for (let i = 0; i < 40; i++) {
    const details = { name: `Figure ${i}`, side: i < 6 ? 'party' : 'enemy' };
    const at = { x: 31 + 4 * (i % 8), y: 31 + 4 * Math.floor(i / 8) };
    creature = (await dm.do({ type: 'place-creature', scene, at, details })).made;
  }
  await dm.leave();
  return creature;
}

export const abuses = {
  async 'frames of 64 KB'(table) {
    const frame = JSON.stringify(times(16_000, () => 100));
    return (await tabsAt(table)).map((tab) => () => tab.exchange(frame));
  },
  async 'heavy queries'(table) {
    const creature = await crowd(table);
    return (await tabsAt(table)).map(
      (tab) => () => tab.find({ type: 'find-hiding-places', creature }),
    );
  },
  async 'image uploads'({ host, ofDm }) {
    const random = seeded(1);
    const noise = png(1000, 1000, () => random(2 ** 24));
    return times(8, () => () => host.post(`${ofDm}/images`, noise));
  },
  async 'checkpoints and returns'(table) {
    const { host, ofDm } = table;
    await crowd(table);
    const [{ id }] = (await host.call(`${ofDm}/checkpoints`, { name: 'First' })).checkpoints;
    return times(
      8,
      (i) => () =>
        host.post(`${ofDm}/checkpoints${i % 2 ? `/${id}/return` : ''}`, { name: 'Again' }),
    );
  },
  async exports(table) {
    await crowd(table);
    return times(8, () => () => table.host.get(`${table.ofDm}/archive`));
  },
};

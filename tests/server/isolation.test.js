// tests/soak/neighbours.js measures what these only show to be possible.

import { closeSync, constants, openSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

import { pathOf } from './support/browser.js';
import { addMap, asDm, campaign } from './support/campaign.js';
import { picturesIn } from './support/data.js';
import { patiently, run } from './support/server.js';

/** How many of a process's threads are waiting for a pipe to be opened at its other end. */
function stuckThreads({ pid }) {
  const waitOf = (thread) => readFileSync(`/proc/${pid}/task/${thread}/wchan`, 'utf8');
  return readdirSync(`/proc/${pid}/task`).filter((it) =>
    /wait_for_partner|fifo_open/.test(waitOf(it)),
  ).length;
}

test("requests that hang at one table take six workers, and hold up nobody's play", async () => {
  const world = await campaign();
  const { server, host, ofDm, scene } = world;
  const tab = await world.player.sit(world.playerSeat);
  // A named pipe in place of its picture stands for a disk that does not answer.
  const picture = join(
    server.data,
    'pictures',
    picturesIn(server.data).find((it) => it !== world.icon),
  );
  rmSync(picture);
  run('mkfifo', [picture]);
  const hanging = Array.from({ length: 40 }, () => host.get(`${ofDm}/pictures/${scene}/0/0/0`));
  await expect.poll(() => stuckThreads(server.process), patiently).toBe(6);

  const dmSeat = await host.call('/api/tables', { name: 'Other' });
  const other = { host, dmSeat, ofDm: pathOf(dmSeat) };
  await host.read(`${other.ofDm}/pictures/${await addMap(other, 'Theirs')}/0/0/0`);
  await asDm(other, { type: 'chat', text: 'Unhindered.' });
  await tab.say('Nor am I.');
  expect(stuckThreads(server.process)).toBe(6);

  const otherEnd = openSync(picture, constants.O_RDWR);
  rmSync(picture);
  closeSync(otherEnd);
  await Promise.all(hanging);
});

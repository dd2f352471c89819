// Measures one table's commands, alone and while another table of the same server is abused.
// Usage: node tests/soak/neighbours.js

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';

import { elsewhere } from '../server/support/archives.js';
import { party } from '../server/support/party.js';
import { abuses } from './abuses.js';

const commands = 200;
const pauseMs = 10;

async function latencies(walker) {
  const tab = await walker.browser.sit(walker.seat);
  const times = [];
  for (
    const end = performance.now() + 10_000;
    times.length < commands && performance.now() < end;
  ) {
    const start = performance.now();
    await tab.do(walker.nextWalk(tab));
    times.push(performance.now() - start);
    await pause(pauseMs);
  }
  await tab.leave();
  times.sort((a, b) => a - b);
  const at = (part) => Number(times[Math.floor(part * (times.length - 1))].toFixed(1));
  return { walks: times.length, 'p50 ms': at(0.5), 'p99 ms': at(0.99) };
}

const { server, host } = await elsewhere();
const [walker] = (await party(host, { players: 1 })).walkers;
const results = { alone: await latencies(walker) };

// The abuser has a process of its own, so that its work does not delay the answers that are timed.
for (const abuse of Object.keys(abuses)) {
  const settings = { abuse, port: server.port, origin: server.origin, cookies: [...host.cookies] };
  const abuser = fork(new URL('abuser.js', import.meta.url), [JSON.stringify(settings)]);
  await once(abuser, 'message');
  const measured = await latencies(walker);
  abuser.send('stop');
  const [requests] = await once(abuser, 'message');
  await once(abuser, 'exit');
  results[abuse] = { ...measured, "abuser's answers": requests };
}
results['alone again'] = await latencies(walker);
console.table(results);
await server.stop();

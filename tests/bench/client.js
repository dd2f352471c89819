// Measures the client's script time for each step of the crawl, in Chromium.
// Usage: node tests/bench/client.js FOLDER [player|dm [PROFILE]], after
// `earshot-bench --hand-over FOLDER`. PROFILE is a file for Chromium's profile of that page.

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import WebSocket from 'ws';

import { Evening } from '../browser/support/evening.js';

const [folder, only, profile] = process.argv.slice(2);
const seats = { player: 1, dm: 0 };
if (!folder || (only && !(only in seats)))
  throw new Error('Usage: node tests/bench/client.js FOLDER [player|dm [PROFILE]]');
const { cookie, paths, moves } = JSON.parse(readFileSync(join(folder, 'crawl.json')));
/** Long enough for a token and the camera to end their glide. */
const restMs = 200;
const warmUp = 60;

function connect(origin, path) {
  const socket = new WebSocket(origin.replace('http', 'ws') + path, {
    origin,
    headers: { cookie },
  });
  const send = (request) => {
    socket.send(JSON.stringify(request));
    return new Promise((done, refused) => {
      socket.removeAllListeners('message').on('message', (frame) => {
        const { type, reason } = JSON.parse(frame);
        if (type === 'done') done();
        if (type === 'refused') refused(new Error(reason));
      });
    });
  };
  return new Promise((open) =>
    socket.on('open', () => open({ send, close: () => socket.close() })),
  );
}

/** The script time that the page of one seat spends on each step that it is told of. */
async function watch(evening, seatNumber) {
  const origin = `http://127.0.0.1:${evening.server.port}`;
  const [, table, seat] = paths[seatNumber].match(/tables\/(\w+)\/seats\/(\d+)/);
  const [name, value] = cookie.split('=');
  const { page } = await evening.visitor('about:blank');
  await page.context().addCookies([{ name, value, url: origin }]);
  let frames = 0;
  page.on('websocket', (socket) => socket.on('framereceived', () => frames++));
  await page.goto(`${origin}/#/table/${table}/${seat}`);
  await page.locator('canvas[aria-busy=false]').waitFor();

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const scriptMs = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * metrics.find((metric) => metric.name === 'ScriptDuration').value;
  };
  const sockets = await Promise.all(paths.map((path) => connect(origin, path)));
  const steps = [];
  let before = await scriptMs();
  for (const [number, { tab, isStep, request }] of moves.entries()) {
    if (profile && number === warmUp) {
      await devtools.send('Profiler.enable');
      await devtools.send('Profiler.start');
    }
    frames = 0;
    await sockets[tab].send(request);
    await pause(restMs);
    const now = await scriptMs();
    if (isStep && frames > 0 && number >= warmUp) steps.push({ tab, ms: now - before });
    before = now;
  }
  if (profile)
    writeFileSync(profile, JSON.stringify((await devtools.send('Profiler.stop')).profile));
  await page.screenshot({ path: join(folder, `seat-${seatNumber}.png`) });
  for (const socket of sockets) socket.close();
  return steps;
}

function report(key, steps) {
  const times = steps.map((step) => step.ms).sort((a, b) => a - b);
  console.log(key.padEnd(36), times[times.length >> 1].toFixed(2));
}

for (const [who, seatNumber] of Object.entries(seats)) {
  if (only && who !== only) continue;
  const evening = new Evening();
  cpSync(join(folder, 'data'), evening.server.data, { recursive: true });
  await evening.begin();
  try {
    const steps = await watch(evening, seatNumber);
    const byParty = steps.filter(({ tab }) => tab > 0);
    const own = steps.filter(({ tab }) => tab === seatNumber);
    report(`client_step_ms_p50/${who}`, steps);
    report(`client_party_step_ms_p50/${who}`, byParty);
    report(`client_own_step_ms_p50/${who}`, own);
    if (evening.errors.length > 0) throw new Error(evening.errors.join('\n'));
  } finally {
    await evening.end();
  }
}

// Measures a 9,600 x 7,200 picture through the built server and client, for docs/pictures.md.
// Usage: node tests/bench/pictures.js [FILE...], where any files are imported as well.

import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Evening } from '../browser/support/evening.js';

const steps = 40;
const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true };

/** What Linux has counted for a process: its processor time, and its most memory. */
function usage(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15);
  const [, kibibytes] = readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmHWM:\s*(\d+)/);
  return { cpuMs: 10 * (Number(user) + Number(system)), peakMiB: Math.round(kibibytes / 1024) };
}

function spread(values) {
  const sorted = [...values].sort((a, b) => a - b);
  const at = (part) => Math.round(sorted[Math.floor(part * (sorted.length - 1))]);
  return { median: at(0.5), '95%': at(0.95) };
}

/** In the page: stones of many colours under a fine grain, which is hard to compress. */
async function paint(kind) {
  let state = 1;
  const chance = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const grain = new OffscreenCanvas(701, 701).getContext('2d');
  const specks = grain.createImageData(701, 701);
  for (let alpha = 3; alpha < specks.data.length; alpha += 4) specks.data[alpha] = 24 * chance();
  grain.putImageData(specks, 0, 0);

  const pen = new OffscreenCanvas(9600, 7200).getContext('2d', { willReadFrequently: true });
  for (let stone = 0; stone < 96 * 72; stone++) {
    pen.fillStyle = `hsl(${20 + 60 * chance()} 30% ${40 + 25 * chance()}%)`;
    pen.fillRect(100 * (stone % 96), 100 * Math.floor(stone / 96), 100, 100);
  }
  pen.fillStyle = pen.createPattern(grain.canvas, 'repeat');
  pen.fillRect(0, 0, 9600, 7200);
  const type = `image/${kind === 'dd2vtt' ? 'png' : kind}`;
  const picture = await pen.canvas.convertToBlob({ type, quality: 0.9 });
  const reader = new FileReader();
  await new Promise((read) => Object.assign(reader, { onload: read }).readAsDataURL(picture));
  return reader.result.split(',')[1];
}

async function painted(evening, kind) {
  const { page } = await evening.visitor('about:blank');
  const image = await page.evaluate(paint, kind);
  await page.close();
  const wall = [0, 96].map((x) => ({ x, y: 1 }));
  const map = { resolution: { map_size: { x: 96, y: 72 } }, line_of_sight: [wall], image };
  const bytes = kind === 'dd2vtt' ? JSON.stringify(map) : Buffer.from(image, 'base64');
  return evening.file(`stones-96x72.${kind}`, bytes);
}

/** From the drop of the file to the server's answer. */
async function importing(evening, dm, file) {
  const before = usage(evening.server.pid);
  const answer = dm.page.waitForResponse(/\/maps\?/, { timeout: 600_000 });
  const start = performance.now();
  await dm.drop(file);
  if (!(await answer).ok()) throw new Error(await (await answer).text());
  const seconds = (performance.now() - start) / 1000;
  const { cpuMs, peakMiB } = usage(evening.server.pid);
  const megabytes = Math.round(readFileSync(file).length / 1e6);
  const cpuSeconds = (cpuMs - before.cpuMs) / 1000;
  console.log(basename(file), { megabytes, seconds: +seconds.toFixed(1), cpuSeconds, peakMiB });
}

/** In the page: presses a key, and times the last tile and the finished frame that follow. */
function step() {
  const canvas = document.querySelector('canvas');
  const gl = canvas.getContext('webgl2');
  performance.clearResourceTimings();
  return new Promise((resolve) => {
    const watch = new MutationObserver(() => {
      if (canvas.ariaBusy !== 'false') return;
      watch.disconnect();
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      const drawn = performance.now() - start;
      const tiles = performance.getEntriesByType('resource');
      const arrived = Math.max(...tiles.map(({ responseEnd }) => responseEnd)) - start;
      resolve({ tiles: tiles.length, arrived, drawn });
    });
    watch.observe(canvas, { attributeFilter: ['aria-busy'] });
    const start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight', bubbles: true }));
  });
}

const drawnInFull = ({ page }) => page.locator('canvas[aria-busy="false"]').waitFor();

/** A character with darkvision walks into the dark, so that every step shows new ground. */
async function walking(evening, dm) {
  await dm.press('Darkness');
  await dm.place('Brenna', [20, 36], { side: 'Party', sense: 'Darkvision' });
  const player = await evening.player(dm, 'Ana', 'Brenna');
  await dm.page.close();
  await player.press('Fold the panel away');
  await player.press('Frame the scene');
  await player.point(player.wire.squareOf('Brenna'));
  await player.page.mouse.wheel(0, 250);
  await player.page.mouse.move(0, 0);

  const before = usage(evening.server.pid);
  const taken = [];
  for (let count = 0; count < steps; count++) {
    await player.pixelOf([0, 0], { pan: false });
    await drawnInFull(player);
    taken.push(await player.page.evaluate(step));
  }
  console.log('a step', {
    tiles: spread(taken.map(({ tiles }) => tiles)),
    msToLastTile: spread(taken.map(({ arrived }) => arrived)),
    msToPixels: spread(taken.map(({ drawn }) => drawn)),
    serverCpuMs: (usage(evening.server.pid).cpuMs - before.cpuMs) / steps,
  });
}

/** In the page: keeps the most bytes that its decoded tiles ever took at once. */
function weighBitmaps() {
  const { createImageBitmap: create } = window;
  const { close } = ImageBitmap.prototype;
  let held = 0;
  window.createImageBitmap = async (file) => {
    const bitmap = await create(file);
    held += 4 * bitmap.width * bitmap.height;
    window.mostHeld = Math.max(window.mostHeld ?? 0, held);
    return bitmap;
  };
  ImageBitmap.prototype.close = function () {
    held -= 4 * this.width * this.height;
    close.call(this);
  };
}

/** The DM, who is sent all of the picture, zooms from the whole map to one square. */
async function zoomingOnPhone(evening, address) {
  const tab = await evening.visitor(evening.server.hostLink, phone);
  await tab.page.getByRole('button', { name: 'New table' }).waitFor();
  await tab.page.addInitScript(weighBitmaps);
  await tab.page.goto(address);
  await tab.page.reload();
  await tab.page.mouse.move(195, 300);
  for (let notch = 0; notch < 30; notch++) {
    await drawnInFull(tab);
    await tab.page.mouse.wheel(0, -100);
    await tab.pixelOf([0, 0], { pan: false });
  }
  const mostHeld = await tab.page.evaluate(() => window.mostHeld);
  console.log('a phone', { mostTileMiB: Math.round(mostHeld / 2 ** 20) });
  await tab.page.close();
}

async function onNewServer(measure) {
  const evening = new Evening();
  try {
    await evening.begin();
    await measure(evening, await evening.dmOfNewTable('Benchmark'));
  } finally {
    await evening.end();
  }
}

await onNewServer(async (evening, dm) => {
  await importing(evening, dm, await painted(evening, 'dd2vtt'));
  await zoomingOnPhone(evening, dm.page.url());
  await walking(evening, dm);
});
for (const kind of ['jpeg', 'png', 'webp']) {
  await onNewServer(async (evening, dm) => importing(evening, dm, await painted(evening, kind)));
}
for (const file of process.argv.slice(2)) {
  await onNewServer((evening, dm) => importing(evening, dm, file));
}

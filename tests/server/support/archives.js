// Archives are opened and made again by Info-ZIP, which shares no code with the server.

import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

import { Browser, pathOf } from './browser.js';
import { seatLink } from './campaign.js';
import { run, scratch, Server } from './server.js';

export const exported = async ({ host, ofDm }) =>
  Buffer.from(await host.read(`${ofDm}/archive`), 'latin1');

/** Each file's bytes, by its path. */
export function unzipped(archive) {
  const [file, folder] = [join(scratch(), 'table.zip'), scratch()];
  writeFileSync(file, archive);
  run('unzip', ['-q', file, '-d', folder]);
  const isFile = (name) => statSync(join(folder, name)).isFile();
  const names = readdirSync(folder, { recursive: true }).filter(isFile);
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));
}

export function zipFolder(folder, ...flags) {
  const file = join(scratch(), 'table.zip');
  run('zip', ['-qr', ...flags, file, '.'], { cwd: folder });
  return readFileSync(file);
}

/** A folder with those of the files that have contents. */
export function laidOut(files) {
  const folder = scratch();
  for (const [name, bytes] of Object.entries(files).filter(([, bytes]) => bytes !== undefined)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

export const zipped = (files, ...flags) => zipFolder(laidOut(files), ...flags);

/** A new server, and its host. */
export async function elsewhere(...flags) {
  const server = await new Server().start(...flags);
  const host = new Browser(server);
  await host.open(server.hostSecret);
  return { server, host };
}

/** Imports a campaign, and gives its player, who has the second seat, a new link. */
export async function imported({ server, host }, archive) {
  const { address: dmSeat, warnings } = await host.call('/api/archives', archive);
  const world = { server, host, dmSeat, ofDm: pathOf(dmSeat), warnings };
  const player = new Browser(server);
  const { seat: playerSeat } = await player.open(await seatLink(world, { seat: dmSeat.seat + 1 }));
  return { ...world, player, playerSeat };
}

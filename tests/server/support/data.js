// A server's files, as its host sees them.

import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';

import { run } from './server.js';

export const day = 24 * 60 * 60;

/** Runs statements on the database of a data folder or a backup. */
export const sql = (folder, input) =>
  run('sqlite3', ['-bail', join(folder, 'earshot.db')], { input, maxBuffer: Infinity });

export const picturesIn = (folder) => readdirSync(join(folder, 'pictures')).sort();

export function backupsOf({ data }) {
  const folder = join(data, 'backups');
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names.filter((name) => /^\d/.test(name)).map((name) => join(folder, name));
}

export const labelsOf = (server) => backupsOf(server).map((path) => path.match(/\dZ-(.*)$/)[1]);

/** A digest of each file, by its path within the folder. The lock holds only spare room. */
export function fingerprint(folder) {
  const digest = (file) => createHash('sha256').update(readFileSync(file)).digest('hex');
  const isFile = (name) => name !== 'earshot.lock' && statSync(join(folder, name)).isFile();
  const names = readdirSync(folder, { recursive: true }).filter(isFile);
  return Object.fromEntries(names.map((name) => [name, digest(join(folder, name))]));
}

function succeeded({ status, stdout, stderr }) {
  if (status !== 0) throw new Error(stderr);
  return stdout;
}

/** Gives the backup's path. */
export const backUp = (server, ...flags) =>
  succeeded(server.command('backup', ...flags)).match(/^Backed up to (.+)$/m)[1];

export const restore = (server, backup) => succeeded(server.command('restore', backup));

/** Stops the server, makes all that it holds older, and starts it again to sweep. */
export async function passDays(server, days) {
  await server.stop();
  const seconds = days * day;
  sql(server.data, `UPDATE tables SET deleted = deleted - ${seconds}`);
  sql(server.data, `UPDATE records SET written = written - ${seconds}`);
  sql(server.data, `UPDATE checkpoints SET taken = taken - ${seconds}`);
  for (const name of picturesIn(server.data)) {
    const file = join(server.data, 'pictures', name);
    const then = statSync(file).mtimeMs / 1000 - seconds;
    utimesSync(file, then, then);
  }
  await server.start();
  await server.logged(/Swept/);
}

/** Damages a table's records of one kind, so that it no longer loads. */
export async function breakTable(server, { table }, kind = 'creature') {
  await server.stop();
  const records = `table_id = '${table}' AND kind = '${kind}'`;
  sql(server.data, `UPDATE records SET value = '{"name":7}' WHERE ${records}`);
  await server.start();
}

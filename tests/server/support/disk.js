// A real disk that can fill up: a tmpfs in a mount namespace of the test's own.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { atEnd } from './ending.js';
import { run } from './server.js';

const mounting = (folder, then) => [
  ...['--map-root-user', '--mount', 'sh', '-c'],
  ...[`mount -t tmpfs -o size=110m tmpfs "$0" && ${then}`, folder],
];

export const canMount = spawnSync('unshare', mounting(tmpdir(), 'true')).status === 0;

/** Gives a server that has yet to start a data folder on a disk of 115 MB. */
export async function smallDisk(server) {
  mkdirSync(server.data);
  const holder = spawn('unshare', mounting(server.data, 'echo && read -r _'));
  atEnd(() => holder.stdin.end());
  await once(holder.stdout, 'data');
  server.launcher = [
    'nsenter',
    `--target=${holder.pid}`,
    '--user',
    '--mount',
    '--preserve-credentials',
  ];

  /** The data folder, as it is reached from outside the namespace. */
  const data = join(`/proc/${holder.pid}/root`, server.data);
  const filler = join(data, 'filler');
  return {
    data,
    leaveFree(bytes) {
      rmSync(filler, { force: true });
      const { bavail, bsize } = statfsSync(data);
      if (bytes < bavail * bsize) run('fallocate', ['-l', `${bavail * bsize - bytes}`, filler]);
    },
  };
}

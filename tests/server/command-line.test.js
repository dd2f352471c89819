import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

import { Browser } from './support/browser.js';
import { evening } from './support/evening.js';
import { png } from './support/png.js';
import { failure } from './support/refusals.js';
import { earshot, program, scratch, secretIn, Server } from './support/server.js';

test('--help, --version and schema print what they say', () => {
  expect(earshot('--help').stdout).toMatch(/serve.*host-link.*schema.*map/s);
  expect(earshot('--version').stdout).toMatch(/^earshot \d+\.\d+\.\d+\n$/);
  expect(JSON.parse(earshot('schema').stdout)).toHaveProperty('$schema');
});

test('map inspect describes a map, and names what is wrong with a file', () => {
  const file = join(scratch(), 'crypt.png');
  expect(earshot('map', 'inspect', file)).toMatchObject(failure(/No such file/));
  writeFileSync(file, png());
  expect(earshot('map', 'inspect', file).stdout).toMatch(/crypt/i);
  expect(JSON.parse(earshot('map', 'inspect', file, '--json').stdout).walls).toEqual([]);
});

test('only the first start, or --new-host-link, prints a link, and there is one demo', async () => {
  const server = await new Server().start();
  expect(server.output).toContain('--listen 0.0.0.0');
  await server.stop();
  await server.start();
  expect(secretIn(server.output)).toBeUndefined();
  expect(server.output).toContain(`earshot host-link --data "${realpathSync(server.data)}"`);
  await server.stop();
  await server.start('--new-host-link');
  const host = new Browser(server);
  await host.open(secretIn(server.output));
  expect((await host.home()).tables).toHaveLength(1);
});

test.each(['SIGTERM', 'SIGINT'])('%s says goodbye to the tabs and exits with 0', async (signal) => {
  const { server, player, playerSeat } = await evening();
  const tab = await player.sit(playerSeat);
  const stalled = await player.sit(playerSeat);
  stalled.socket.pause();
  expect(await server.stop(signal)).toBe(0);
  expect(await tab.closed).toBe(1001);
  expect(existsSync(join(server.data, 'earshot.db-wal'))).toBe(false);
});

test('a second server is refused the same folder, or the same port', async () => {
  const { data, port } = await new Server().start();
  expect(earshot('serve', '--port', '0', '--data', data)).toMatchObject(
    failure(/another Earshot server is running on it/),
  );
  expect(earshot('serve', '--port', String(port), '--data', scratch())).toMatchObject(
    failure(/Address already in use/),
  );
});

test('a killed server leaves no stale lock, and the next one holds the folder in its turn', async () => {
  const server = await new Server().start();
  await server.stop('SIGKILL');
  expect(existsSync(join(server.data, 'earshot.lock'))).toBe(true);
  await server.start();
  expect(earshot('serve', '--port', '0', '--data', server.data)).toMatchObject(
    failure(/another Earshot server is running on it/),
  );
  expect((await new Browser(server).get('/healthz')).status).toBe(200);
});

test('settings that make no sense are refused', () => {
  const data = scratch();
  expect(earshot('serve', '--data', data, '--listen', 'home')).toMatchObject(
    failure(/not an IP address/),
  );
  expect(earshot('serve', '--data', data, '--port', '70000').stderr).toMatch(/--port/);
  expect(earshot('host-link', '--data', join(data, 'typo'))).toMatchObject(failure(/--data/));
});

test('a link that cannot be printed is a failure', async () => {
  const { data } = await new Server().start();
  const toFullDisk = ['-c', '"$0" host-link --data "$1" >/dev/full', program, data];
  expect(spawnSync('sh', toFullDisk, { encoding: 'utf8' })).toMatchObject(failure(/No space left/));
});

test('a flag beats its variable, in every command', async () => {
  const server = new Server();
  const [data, backups] = [scratch(), scratch()];
  server.env.EARSHOT_BACKUPS = join(server.folder, 'backups');
  const flags = ['--data', data, '--backups', backups];
  await server.start(...flags);
  await server.stop();
  expect(server.command('host-link', '--data', data).status).toBe(0);
  expect(server.command('backup', ...flags).stdout).toContain(backups);
  expect(server.command('restore', readdirSync(backups)[0], ...flags).status).toBe(0);
  expect(readdirSync(server.folder)).toEqual(['web']);
});

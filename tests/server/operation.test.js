import { expect, test } from 'vitest';

import { Browser } from './support/browser.js';
import { asDm, campaign, sights } from './support/campaign.js';
import { breakTable } from './support/data.js';
import { evening } from './support/evening.js';
import { earshot, patiently, scratch, Server } from './support/server.js';

async function metricsOf(server) {
  const lines = (await new Browser(server).read('/metrics')).match(/^[^#].*/gm);
  return Object.fromEntries(
    lines.map((line) => line.split(' ')).map(([name, it]) => [name, Number(it)]),
  );
}

const metric = (server, name) => async () => (await metricsOf(server))[name];

test('metrics are off unless asked for, and never go out through a proxy', async () => {
  const server = await new Server().start();
  const browser = new Browser(server);
  const off = await browser.get('/metrics');
  expect(off.status).toBe(404);

  await server.restart('--metrics', '--trust-proxy', '127.0.0.1');
  expect((await browser.get('/metrics')).headers['content-type']).toMatch(
    /^text\/plain; version=0/,
  );
  expect(await browser.get('/metrics', { 'x-forwarded-for': '192.0.2.1' })).toEqual(off);
});

test('metrics follow what happens, and name no table', async () => {
  const { server, host, dmSeat, player, playerSeat } = await evening('--metrics');
  const tabs = [await host.sit(dmSeat), await player.sit(playerSeat)];
  const before = await metricsOf(server);
  expect(before).toMatchObject({
    earshot_tabs: 2,
    earshot_failed_commits_total: 0,
    earshot_faults_total: 0,
    earshot_last_backup_timestamp_seconds: 0,
  });
  expect(before.earshot_free_disk_bytes).toBeGreaterThan(1e6);
  expect(before.process_resident_memory_bytes / server.residentBytes).toBeCloseTo(1, 0);

  for (const text of ['One', 'Two', 'Three']) await tabs[0].say(text);
  const after = await metricsOf(server);
  expect(after.earshot_commit_seconds_count - before.earshot_commit_seconds_count).toBe(3);
  expect(after.earshot_job_seconds_count - before.earshot_job_seconds_count).toBeGreaterThanOrEqual(
    3,
  );

  server.limitFileSize(0);
  await tabs[0].attempt({ type: 'chat', text: 'Lost' });
  server.limitFileSize('unlimited');
  expect((await metricsOf(server)).earshot_failed_commits_total).toBe(1);
  await tabs[1].leave();
  await expect.poll(metric(server, 'earshot_tabs'), patiently).toBe(1);
  expect(await host.read('/metrics')).not.toMatch(new RegExp(`Crypt|${dmSeat.table}`));
});

test('the time of the last backup is a metric, which outlasts a restart', async () => {
  const flags = ['--metrics', '--backup-hours', '6'];
  const start = Math.floor(Date.now() / 1000);
  const server = await new Server().start(...flags);
  const lastBackup = metric(server, 'earshot_last_backup_timestamp_seconds');
  await server.logged(/Swept/);
  const time = await lastBackup();
  expect(time).toBeGreaterThanOrEqual(start);
  expect(time).toBeLessThanOrEqual(Date.now() / 1000);
  await server.restart(...flags);
  await server.logged(/Swept/);
  expect(await lastBackup()).toBe(time);
});

test('a table without tabs leaves memory, and comes back as it was', async () => {
  const world = await campaign('--metrics', '--idle-seconds', '1');
  const { server, host } = world;
  const before = await sights(world);
  const demo = await host.sit((await host.home()).tables.find((card) => card.demo).address);
  const loaded = metric(server, 'earshot_tables_loaded');
  await expect.poll(loaded, patiently).toBe(1);
  await demo.say('A table with a tab stays.');
  expect(demo.messages.filter(({ type }) => type === 'view')).toHaveLength(1);
  await demo.leave();
  await expect.poll(loaded, patiently).toBe(0);

  expect(await sights(world)).toEqual(before);
  await asDm(world, { type: 'undo', scene: world.scene });
});

test('with JSON logs, every line is an object, whatever its message holds', async () => {
  const began = Date.now();
  const { server, host, dmSeat } = await campaign();
  server.env.EARSHOT_LOG_FORMAT = 'json';
  server.env.EARSHOT_BACKUP_HOURS = '6';
  server.env.EARSHOT_BACKUPS = `${server.folder}/Zoë's "old"\\\nbackups`;
  await breakTable(server, dmSeat);
  await host.socket(dmSeat).closed;
  await server.logged(/Swept/);
  await server.stop();

  const lines = server.log
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  for (const { time, ...rest } of lines) {
    expect(Object.keys(rest).sort()).toEqual(['level', 'message']);
    expect(Date.parse(time)).toBeGreaterThanOrEqual(began);
    expect(Date.parse(time)).toBeLessThanOrEqual(Date.now());
  }
  const messages = (level) => lines.filter((it) => it.level === level).map((it) => it.message);
  expect(messages('error').join()).toMatch(/cannot be loaded/);
  expect(lines.map((it) => it.message).join()).toContain(`Zoë's`);
  expect(messages('info').at(-1)).toBe('Stopped.');
});

test.each([
  ['--log-format', 'xml'],
  ['--backup-hours', '-1'],
  ['--table-megabytes', '0'],
  ['--idle-seconds', 'soon'],
  ['--patience', '0'],
  ['--connections', '0'],
])('%s %s is refused by name', (flag, value) => {
  const { status, stderr } = earshot('serve', '--port', '0', '--data', scratch(), flag, value);
  expect(status).toBeGreaterThan(0);
  expect(stderr).toContain(flag);
});

test('every flag of serve that lasts has a variable', () => {
  const help = earshot('serve', '--help').stdout;
  const flags = help.match(/(?<=^ {2}--)[\w-]+/gm).filter((flag) => flag !== 'new-host-link');
  expect(flags).toContain('public-url');
  for (const flag of flags)
    expect(help).toContain(`EARSHOT_${flag.toUpperCase().replaceAll('-', '_')}`);
});

import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { Evening } from '../browser/support/evening.js';
import { Container } from './container.js';

const picture = fileURLToPath(new URL('../../docs/images/editor.jpg', import.meta.url));

test('it runs as no root, knows when it is healthy, and stops cleanly', async () => {
  const container = new Container();
  onTestFinished(() => container.remove());
  expect(container.config).toMatchObject({
    Env: expect.arrayContaining(['EARSHOT_LISTEN=0.0.0.0', 'EARSHOT_PORT=8420']),
    ExposedPorts: { '8420/tcp': {} },
    Volumes: { '/data': {} },
    StopSignal: 'SIGTERM',
  });
  expect(() => container.exec(['sh', '-c', '! ls /src && ! command -v c++ node'])).not.toThrow();

  await container.start();
  expect(container.uid).toBe(999);
  expect(container.checkHealth()).toContain('ok');
  expect(await container.stop()).toBe(0);
  expect(() => container.checkHealth()).toThrow('Failed to connect');
});

test('a game outlasts a restart, and its backup the loss of the volume', async () => {
  const container = new Container();
  const evening = new Evening(container);
  onTestFinished(() => evening.end());
  await evening.begin();
  const dm = await evening.dmOfDemo();
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  await ana.isHeardBy([dm], 'Before the backup.');
  await ana.page.close();
  await dm.drop(picture);
  await dm.page.getByRole('dialog', { name: 'Line up the grid', exact: true }).press('Escape');
  const pictures = () => container.exec(['sh', '-c', 'cksum pictures/*'], { encoding: 'utf8' });
  const imported = pictures();

  const [, backup] = container.earshot('backup').match(/Backed up to .*\/(.+)/);
  const copy = container.exec(['tar', '-c', 'backups']);
  await dm.isHeardBy([dm], 'After the backup.');
  expect(evening.errors).toEqual([]);

  const logOnReturn = async () => {
    await container.start();
    await dm.page.reload();
    await dm.press('Log');
    await dm.logLine('Before the backup.').waitFor();
    return dm.page.getByRole('log').textContent();
  };
  expect(await container.stop()).toBe(0);
  expect(await logOnReturn()).toContain('After the backup.');

  expect(await container.stop()).toBe(0);
  container.newVolume();
  container.exec(['tar', '-x'], { input: copy });
  container.earshot('restore', backup);
  expect(await logOnReturn()).not.toContain('After the backup.');
  expect(pictures()).toBe(imported);
});

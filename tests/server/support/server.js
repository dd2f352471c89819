import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const program =
  process.env.EARSHOT_BIN ?? fileURLToPath(new URL('../../../build/bin/earshot', import.meta.url));

/** Runs a command that ends by itself. */
export const earshot = (...args) => spawnSync(program, args, { encoding: 'utf8' });

export const secretIn = (output) => output.match(/#\/link\/(\w+)/)?.[1];

/** A folder that lasts for one test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'earshot-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The real program, with a stand-in for the client. It is killed when the test ends. */
export class Server {
  folder = scratch();
  data = join(this.folder, 'data');
  web = join(this.folder, 'web');
  env = { ...process.env, EARSHOT_DATA: this.data, EARSHOT_WEB: this.web };
  port = 0;

  constructor() {
    mkdirSync(join(this.web, 'assets'), { recursive: true });
    writeFileSync(join(this.web, 'index.html'), '<!doctype html><title>Earshot</title>');
    writeFileSync(join(this.web, 'assets', 'main-1a2b.js'), 'export {};');
    writeFileSync(join(this.web, 'build-id'), 'build-7\n');
    onTestFinished(() => this.stop('SIGKILL'));
  }

  get origin() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** A second start takes the port of the first. */
  async start(...flags) {
    this.process = spawn(program, ['serve', '--port', String(this.port), ...flags], {
      env: this.env,
    });
    this.exit = once(this.process, 'close');
    this.output = '';
    this.log = '';
    this.process.stderr.on('data', (text) => (this.log += text));
    await new Promise((resolve, reject) => {
      this.process.stdout.on('data', (text) => {
        this.output += text;
        if (this.output.includes('docs/hosting.md')) resolve();
      });
      this.exit.then(() => reject(new Error(this.log)), reject);
    });
    this.port = Number(this.output.match(/127\.0\.0\.1:(\d+)/)[1]);
    this.hostSecret = secretIn(this.output) ?? this.hostSecret;
    return this;
  }

  /** Gives the exit code. */
  async stop(signal = 'SIGTERM') {
    this.process?.kill(signal);
    return (await this.exit)?.[0];
  }

  /** Makes every write past that size fail, as on a full disk. */
  limitFileSize(bytes) {
    const limit = spawnSync('prlimit', [`--pid=${this.process.pid}`, `--fsize=${bytes}:`]);
    if (limit.status !== 0) throw new Error(`prlimit failed: ${limit.error ?? limit.stderr}`);
  }
}

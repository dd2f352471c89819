import { spawn, spawnSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { atEnd } from './ending.js';

export const program =
  process.env.EARSHOT_BIN ?? fileURLToPath(new URL('../../../build/bin/earshot', import.meta.url));

export const isLong = process.env.EARSHOT_LONG === '1';

/** For `expect.poll`, with time enough for a sanitized server. */
export const patiently = { timeout: 100_000 };

const timeToStop = 50_000;

function rejectSanitizerReport(stderr) {
  if (/\w+Sanitizer|runtime error:/.test(stderr)) throw new Error(stderr);
}

function runToEnd([name, ...args], env) {
  const ended = spawnSync(name, args, { encoding: 'utf8', env, timeout: 600_000 });
  rejectSanitizerReport(ended.stderr);
  return ended;
}

/** Runs a command that ends by itself. */
export const earshot = (...args) => runToEnd([program, ...args]);

/** Runs another program, which must succeed, and gives what it printed. */
export function run(name, args, options) {
  const { status, stdout, stderr, error } = spawnSync(name, args, { encoding: 'utf8', ...options });
  if (status !== 0) throw new Error(`${name} failed: ${error ?? stderr}`);
  return stdout.trimEnd();
}

export const secretIn = (output) => output.match(/#\/link\/(\w+)/)?.[1];

/** A folder that lasts for one test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'earshot-'));
  atEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * The real program, with a stand-in for the client and no automatic backups. The test fails if a
 * sanitizer reports anything, or unless the server stops cleanly at its end.
 */
export class Server {
  folder = scratch();
  data = join(this.folder, 'data');
  web = join(this.folder, 'web');
  env = {
    ...process.env,
    EARSHOT_DATA: this.data,
    EARSHOT_WEB: this.web,
    EARSHOT_BACKUP_HOURS: '0',
  };
  port = 0;
  /** A command that runs the program in its own process. */
  launcher = [];
  #news = new EventEmitter();
  #isAwaited = true;

  constructor() {
    mkdirSync(join(this.web, 'assets'), { recursive: true });
    writeFileSync(join(this.web, 'index.html'), '<!doctype html><title>Earshot</title>');
    writeFileSync(join(this.web, 'assets', 'main-1a2b.js'), 'export {};');
    writeFileSync(join(this.web, 'build-id'), 'build-7\n');
    atEnd(async () => {
      if (this.#isAwaited) return;
      const code = await this.stop();
      if (code !== 0) throw new Error(`The server ended with ${code}.\n${this.log}`);
    });
  }

  get origin() {
    return `http://127.0.0.1:${this.port}`;
  }

  get isSanitized() {
    return /__[at]san_init/.test(readFileSync(program, 'latin1'));
  }

  get residentBytes() {
    const status = readFileSync(`/proc/${this.process.pid}/status`, 'utf8');
    return 1024 * status.match(/VmRSS:\s*(\d+)/)[1];
  }

  /** Runs a command that ends by itself, with this server's variables and launcher. */
  command(...args) {
    return runToEnd([...this.launcher, program, ...args], this.env);
  }

  launch(...flags) {
    const [name, ...args] = [...this.launcher, program, 'serve', '--port', `${this.port}`];
    this.process = spawn(name, [...args, ...flags], { env: this.env });
    this.exit = once(this.process, 'close');
    this.#isAwaited = false;
    for (const [kept, stream] of Object.entries({ output: 'stdout', log: 'stderr' })) {
      this[kept] = '';
      this.process[stream].setEncoding('utf8').on('data', (text) => {
        this[kept] += text;
        this.#news.emit('news');
      });
    }
  }

  /** A second start takes the port of the first. */
  async start(...flags) {
    this.launch(...flags);
    await this.#until(() => this.output.includes('docs/hosting.md'));
    this.port = Number(this.output.match(/127\.0\.0\.1:(\d+)/)[1]);
    this.hostSecret = secretIn(this.output) ?? this.hostSecret;
    return this;
  }

  async restart(...flags) {
    await this.stop();
    return this.start(...flags);
  }

  /** Waits for something in the log, and gives the match. */
  logged(pattern) {
    return this.#until(() => this.log.match(pattern));
  }

  async #until(condition) {
    for (let isOver = false; !condition();) {
      if (isOver) throw new Error(`The server ended with ${await this.ended()}.\n${this.log}`);
      const news = once(this.#news, 'news').then(() => false);
      isOver = await Promise.race([news, this.exit.then(() => true)]);
    }
    return condition();
  }

  /** Gives the exit code, or the signal that ended it. */
  async ended() {
    this.#isAwaited = true;
    const [code, signal] = await this.exit;
    rejectSanitizerReport(this.log);
    return code ?? signal;
  }

  async stop(signal = 'SIGTERM') {
    this.process.kill(signal);
    const overdue = setTimeout(() => this.process.kill('SIGKILL'), timeToStop);
    return this.ended().finally(() => clearTimeout(overdue));
  }

  /** Makes every write past that size fail, as on a full disk. */
  limitFileSize(bytes) {
    run('prlimit', [`--pid=${this.process.pid}`, `--fsize=${bytes}:`]);
  }
}

import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const image = 'localhost/earshot';
const buildah = (...args) => execFileSync('buildah', args, { encoding: 'utf8' }).trim();

function youngestDescendant(pid) {
  const child = spawnSync('pgrep', ['--parent', `${pid}`], { encoding: 'utf8' }).stdout.trim();
  return child ? youngestDescendant(Number(child)) : pid;
}

/**
 * The image that scripts/check-image built, run as an engine would run it: by its own entry point,
 * user and variables, with a volume. It shares this machine's network, so it keeps to loopback.
 */
export class Container {
  config = JSON.parse(buildah('inspect', '--type', 'image', image)).Docker.config;
  #name = buildah('from', '--pull-never', image);
  #volume;
  #port = '0';
  #process;
  #closed;

  constructor() {
    this.newVolume();
  }

  /** An engine gives a new volume the owner of the image's folder. */
  newVolume() {
    if (this.#volume) rmSync(this.#volume, { recursive: true });
    this.#volume = mkdtempSync(join(tmpdir(), 'earshot-volume-'));
    const { uid, gid } = statSync(join(buildah('mount', this.#name), '/data'));
    buildah('umount', this.#name);
    chownSync(this.#volume, uid, gid);
  }

  #run(command) {
    const settings = ['--env=EARSHOT_LISTEN=127.0.0.1', `--env=EARSHOT_PORT=${this.#port}`];
    return ['run', `--volume=${this.#volume}:/data`, ...settings, this.#name, '--', ...command];
  }

  /** Runs a command beside the server, and gives its output. It throws if that fails. */
  exec(command, options) {
    return execFileSync('buildah', this.#run(command), {
      stdio: 'pipe',
      maxBuffer: 1e9,
      ...options,
    });
  }

  earshot(...args) {
    return this.exec([...this.config.Entrypoint, ...args], { encoding: 'utf8' });
  }

  checkHealth() {
    const [kind, command] = this.config.Healthcheck.Test;
    if (kind !== 'CMD-SHELL') throw new Error(`The health check is of the kind ${kind}.`);
    return this.exec(['/bin/sh', '-c', command], { encoding: 'utf8' });
  }

  /** A second start takes the port of the first. */
  async start() {
    this.#process = spawn('buildah', this.#run([...this.config.Entrypoint, ...this.config.Cmd]));
    this.#closed = once(this.#process, 'close');
    let log = '';
    this.#process.stderr.on('data', (text) => (log += text));
    await new Promise((listening, failed) => {
      createInterface(this.#process.stdout).on('line', (line) => {
        this.#port = line.match(/http:\/\/127\.0\.0\.1:(\d+)/)?.[1] ?? this.#port;
        this.hostLink ??= line.match(/http\S+#\/link\/[\w-]+/)?.[0];
        if (line.includes('docs/hosting.md')) listening();
      });
      this.#closed.then(() => failed(new Error(`The container did not start: ${log}`)), failed);
    });
    this.pid = youngestDescendant(this.#process.pid);
  }

  get uid() {
    return Number(readFileSync(`/proc/${this.pid}/status`, 'utf8').match(/^Uid:\s+(\d+)/m)[1]);
  }

  /** Signals the server and not Buildah, as an engine does, and gives the exit status. */
  async stop(signal = this.config.StopSignal) {
    if (this.pid && this.#process.exitCode === null) process.kill(this.pid, signal);
    this.pid = undefined;
    return (await this.#closed)?.[0];
  }

  async remove() {
    await this.stop('SIGKILL');
    buildah('rm', this.#name);
    rmSync(this.#volume, { recursive: true });
  }
}

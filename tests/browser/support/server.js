import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const program =
  process.env.EARSHOT_BIN ?? fileURLToPath(new URL('../../../build/bin/earshot', import.meta.url));

/** The real program with the built client, on a port and a data folder of its own. */
export class Server {
  data = mkdtempSync(join(tmpdir(), 'earshot-'));
  port = '0';
  #process;
  #closed;

  /** A second start takes the port and the data of the first. */
  async start(...flags) {
    this.#process = spawn(program, ['serve', '--port', this.port, '--data', this.data, ...flags]);
    this.#closed = once(this.#process, 'close');
    let log = '';
    this.#process.stderr.on('data', (text) => (log += text));
    await new Promise((listening, failed) => {
      createInterface(this.#process.stdout).on('line', (line) => {
        this.port = line.match(/http:\/\/127\.0\.0\.1:(\d+)/)?.[1] ?? this.port;
        this.hostLink ??= line.match(/http\S+#\/link\/[\w-]+/)?.[0];
        if (line.includes('docs/hosting.md')) listening();
      });
      this.#closed.then(() => failed(new Error(`The server did not start: ${log}`)), failed);
    });
  }

  get pid() {
    return this.#process.pid;
  }

  async kill() {
    this.#process.kill('SIGKILL');
    await this.#closed;
  }

  async remove() {
    await this.kill();
    rmSync(this.data, { recursive: true });
  }
}

// Real Caddy and nginx on loopback, configured from the blocks of docs/proxies.md.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { vi } from 'vitest';

import { atEnd } from './ending.js';
import { patiently, run, scratch } from './server.js';

export const subPath = '/games/earshot/';

const page = readFileSync(new URL('../../../docs/proxies.md', import.meta.url), 'utf8');

/** The block for the root, and then the one for the sub-path. */
const blocksOf = (language) =>
  [...page.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'))].map(([, it]) => it);

/** It throws if the page no longer says what is to be changed. */
function changed(text, ...changes) {
  return changes.reduce((text, [from, to]) => {
    if (text.replace(from, '') === text) throw new Error(`docs/proxies.md lacks ${from}.`);
    return text.replace(from, to);
  }, text);
}

/** Each writes its files, and gives the arguments that start it. Caddy strips the sub-path. */
const setUps = {
  caddy({ folder, origin, path }, upstream) {
    const site = changed(
      blocksOf('caddyfile')[path === subPath ? 1 : 0],
      ['example.org', origin],
      ['127.0.0.1:8420', upstream],
    );
    const options = [
      'admin off',
      'default_bind 127.0.0.1',
      'auto_https disable_redirects',
      'local_certs',
      'skip_install_trust',
      'servers {\nprotocols h1 h2\n}',
    ];
    writeFileSync(join(folder, 'Caddyfile'), `{\n${options.join('\n')}\n}\n${site}`);
    return ['run', '--config', 'Caddyfile'];
  },

  nginx({ folder, port, path, secure }, upstream, directives) {
    const [atRoot, location] = blocksOf('nginx');
    const site = changed(
      path === subPath ? changed(atRoot, [/ *location .*\n/, location]) : atRoot,
      ['443 ssl', `127.0.0.1:${port}${secure ? ' ssl' : ''}`],
      [/\/etc\/letsencrypt\/live\/example\.org/g, folder],
      ['127.0.0.1:8420', upstream],
      ...[...directives.matchAll(/(\w+) [^;]*;/g)].map(([it, name]) => [RegExp(`${name} .*;`), it]),
    );
    const certificate = 'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256';
    const files = '-subj /CN=127.0.0.1 -keyout privkey.pem -out fullchain.pem';
    run('openssl', `${certificate} ${files}`.split(' '), { cwd: folder });
    const spools = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
    writeFileSync(
      join(folder, 'nginx.conf'),
      `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
       http { access_log off; ${spools.map((it) => `${it}_temp_path ${it};`).join(' ')} ${site} }`,
    );
    return ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  },
};

export const proxyNames = Object.keys(setUps);

async function freePort() {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  return port;
}

/**
 * A proxy for one test. Its address comes first, since the server is started with it:
 *
 *     const proxy = await ReverseProxy.plan('nginx', { path: subPath });
 *     await server.start(...proxy.flags);
 *     await proxy.start(server.port);
 *
 * With `secure`, it has a certificate that nothing trusts.
 */
export class ReverseProxy {
  folder = scratch();
  log = '';

  static async plan(name, { path = '/', secure = true } = {}) {
    return Object.assign(new ReverseProxy(), { name, path, secure, port: await freePort() });
  }

  get origin() {
    return `${this.secure ? 'https' : 'http'}://127.0.0.1:${this.port}`;
  }

  get url() {
    return this.origin + this.path;
  }

  get flags() {
    return ['--public-url', this.url, '--trust-proxy', '127.0.0.1'];
  }

  /** Each of nginx's `directives` takes the place of the page's own of that name. */
  async start(serverPort, { directives = '' } = {}) {
    const { name, folder } = this;
    // With no other variable, Caddy keeps all of its state under this home.
    const env = { HOME: folder, PATH: `${process.env.PATH}:/usr/sbin` };
    const args = setUps[name](this, `127.0.0.1:${serverPort}`, directives);
    const child = spawn(name, args, { cwd: folder, env });
    child.stderr.on('data', (text) => (this.log += text));
    child.on('error', (error) => (this.log += error));
    const closed = new Promise((resolve) => child.on('close', resolve));
    atEnd(() => child.kill('SIGKILL') && closed);

    await vi.waitUntil(async () => child.exitCode !== null || (await this.#answers()), patiently);
    if (child.exitCode !== null) throw new Error(`${name} did not start.\n${this.log}`);
    return this;
  }

  /** Caddy listens before it has its certificate. */
  #answers() {
    const options = { agent: false, rejectUnauthorized: false };
    const asked = (this.secure ? https : http).get(`${this.url}healthz`, options);
    return once(asked, 'response').then(
      ([response]) => Boolean(response.resume()),
      () => false,
    );
  }
}

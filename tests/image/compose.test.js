import { devNull } from 'node:os';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { run, scratch } from '../server/support/server.js';

const cwd = fileURLToPath(new URL('../../docker', import.meta.url));
const [compose, ...first] = process.env.EARSHOT_COMPOSE
  ? [process.env.EARSHOT_COMPOSE]
  : ['docker', 'compose'];

/** The services as Compose reads them with these settings, and none of this machine's. */
function services(settings) {
  const args = [
    ...first,
    '--env-file',
    devNull,
    '-f',
    'compose.yaml',
    'config',
    '--format',
    'json',
  ];
  const { PATH, HOME } = process.env;
  return JSON.parse(run(compose, args, { cwd, env: { PATH, HOME, ...settings } })).services;
}

const https = { COMPOSE_PROFILES: 'https', EARSHOT_DOMAIN: 'example.org' };

test('by default there is only Earshot, for this machine, with its data in a volume', () => {
  const { earshot, ...others } = services();
  expect(others).toEqual({});
  expect(earshot).toMatchObject({
    ports: [{ host_ip: '127.0.0.1', published: '8420', target: 8420 }],
    volumes: [{ type: 'volume', target: '/data' }],
    environment: { EARSHOT_PUBLIC_URL: '', EARSHOT_METRICS: null },
  });
});

test('another port is the same inside and outside, so that printed links work', () => {
  const { earshot } = services({ EARSHOT_LISTEN: '0.0.0.0', EARSHOT_PORT: '9000' });
  expect(earshot.ports).toMatchObject([{ host_ip: '0.0.0.0', published: '9000', target: 9000 }]);
  expect(earshot.environment.EARSHOT_PORT).toBe('9000');
  expect(earshot.environment).not.toHaveProperty('EARSHOT_LISTEN');
});

test('with a domain, Earshot knows its address and trusts Caddy alone', () => {
  const { earshot, caddy } = services(https);
  expect(earshot.ports).toMatchObject([{ host_ip: '127.0.0.1' }]);
  expect(earshot.environment).toMatchObject({
    EARSHOT_PUBLIC_URL: 'https://example.org/',
    EARSHOT_TRUST_PROXY: caddy.networks.default.ipv4_address,
  });
});

test('Caddy serves the domain by HTTPS, and passes on all but the metrics', () => {
  const { PATH } = process.env;
  const env = { PATH, HOME: scratch(), ...services(https).caddy.environment };
  run('caddy', ['validate', '--config', 'Caddyfile'], { cwd, env });
  const { servers } = JSON.parse(run('caddy', ['adapt'], { cwd, env })).apps.http;
  const routes = [
    { match: [{ path: ['/metrics'] }], handle: [{ status_code: 404 }] },
    { handle: [{ handler: 'reverse_proxy', upstreams: [{ dial: 'earshot:8420' }] }] },
  ];
  expect(Object.values(servers)).toMatchObject([
    { listen: [':443'], routes: [{ match: [{ host: ['example.org'] }], handle: [{ routes }] }] },
  ]);
});

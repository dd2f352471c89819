import { once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';

import { Tab } from './tab.js';

export const pathOf = ({ table, seat }) => `/api/tables/${table}/seats/${seat}`;

/** Keeps cookies and sends Origin as a browser does, but leaves paths exactly as they are given. */
export class Browser {
  constructor(server, cookies = new Map()) {
    this.server = server;
    this.cookies = cookies;
  }

  headers(overrides) {
    const cookie = [...this.cookies].map((pair) => pair.join('=')).join('; ');
    const all = Object.entries({ cookie, origin: this.server.origin, ...overrides });
    return Object.fromEntries(all.filter(([, value]) => value));
  }

  /** Starts a request, and leaves its body to the caller. */
  begin(method, path, headers) {
    const { port } = this.server;
    const options = { host: '127.0.0.1', port, method, path, agent: false };
    return request({ ...options, headers: this.headers(headers) });
  }

  async answerTo(sent) {
    const [response] = await once(sent, 'response');
    for (const cookie of response.headers['set-cookie'] ?? []) {
      this.cookies.set(...cookie.split(';')[0].split('='));
    }
    const bytes = await buffer(response);
    const isJson = response.headers['content-type'] === 'application/json';
    const body = isJson ? JSON.parse(bytes) : bytes.toString('latin1');
    return { status: response.statusCode, headers: response.headers, body };
  }

  get(path, headers) {
    return this.answerTo(this.begin('GET', path, { origin: null, ...headers }).end());
  }

  post(path, body, headers) {
    const bytes = Buffer.isBuffer(body) ? body : JSON.stringify(body);
    return this.answerTo(this.begin('POST', path, headers).end(bytes));
  }

  /** The body of a POST that must succeed. */
  async call(path, body) {
    const answer = await this.post(path, body);
    if (answer.status !== 200) throw new Error(`${path}: ${answer.body.reason}`);
    return answer.body;
  }

  open(secret) {
    return this.call('/api/links/open', { secret });
  }

  async home() {
    return (await this.get('/api/home')).body;
  }

  socket(seat, headers) {
    const url = `ws://127.0.0.1:${this.server.port}${pathOf(seat)}/socket`;
    return new Tab(url, this.headers(headers));
  }

  /** A tab that has its view. */
  async sit(seat) {
    const tab = this.socket(seat);
    await tab.until(() => tab.view);
    return tab;
  }
}

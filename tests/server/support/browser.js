import { once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';

import { atEnd } from './ending.js';
import { Tab } from './tab.js';

export const pathOf = ({ table, seat }) => `/api/tables/${table}/seats/${seat}`;

/** Keeps cookies and sends Origin as a browser does, but leaves paths exactly as they are given. */
export class Browser {
  constructor(server, cookies = new Map(), { address, always } = {}) {
    Object.assign(this, { server, cookies, address, always });
  }

  /** The same cookies, at another server. */
  at(server) {
    return new Browser(server, this.cookies, this);
  }

  /** The same cookies, from another address of the loopback network. */
  from(address) {
    return new Browser(this.server, this.cookies, { ...this, address });
  }

  /** The same cookies, with these headers on every request. */
  sending(always) {
    return new Browser(this.server, this.cookies, { ...this, always });
  }

  headers(overrides) {
    const cookie = [...this.cookies].map((pair) => pair.join('=')).join('; ');
    const all = Object.entries({
      cookie,
      origin: this.server.origin,
      ...this.always,
      ...overrides,
    });
    return Object.fromEntries(all.filter(([, value]) => value));
  }

  /** Starts a request, and leaves its body to the caller. */
  begin(method, path, headers) {
    const { port } = this.server;
    const options = { host: '127.0.0.1', port, method, path, agent: false };
    return request({ ...options, localAddress: this.address, headers: this.headers(headers) });
  }

  async answerTo(sent) {
    const [response] = await once(sent, 'response');
    sent.on('error', () => {}); // The rest of a refused body may meet a closed connection.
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

  post(path, body = {}, headers = {}) {
    const bytes = Buffer.isBuffer(body) ? body : JSON.stringify(body);
    return this.answerTo(this.begin('POST', path, headers).end(bytes));
  }

  /** The body of a POST that must succeed. */
  async call(path, body) {
    const answer = await this.post(path, body);
    if (answer.status !== 200) throw new Error(`${path}: ${answer.body.reason}`);
    return answer.body;
  }

  /** The body of a GET that must succeed. */
  async read(path) {
    const answer = await this.get(path);
    if (answer.status !== 200) throw new Error(`${path}: ${answer.body.reason}`);
    return answer.body;
  }

  /** Announces a body of that length and sends none of it. The caller ends the request. */
  announce(path, bytes) {
    const sent = this.begin('POST', path, { 'content-length': bytes });
    sent.on('error', () => {}).flushHeaders();
    atEnd(() => sent.destroy());
    return sent;
  }

  open(secret) {
    return this.call('/api/links/open', { secret });
  }

  join(secret, name) {
    return this.call('/api/join', { secret, name });
  }

  home() {
    return this.read('/api/home');
  }

  attic() {
    return this.read('/api/attic');
  }

  socket(seat, headers) {
    const url = `ws://127.0.0.1:${this.server.port}${pathOf(seat)}/socket`;
    return new Tab(url, { headers: this.headers(headers), localAddress: this.address });
  }

  /** A tab that has its view. */
  async sit(seat) {
    const tab = this.socket(seat);
    await tab.until(() => tab.view);
    return tab;
  }
}

/** Whether a link works, in a browser that has never been there. */
export const opens = async (server, secret) =>
  (await new Browser(server).post('/api/links/open', { secret })).status === 200;

import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import WebSocket from 'ws';

import { atEnd } from './ending.js';
import { applyBeat } from './patches.js';

export function talkIn(lines) {
  const events = Object.values(lines).map((line) => line.event);
  return events.filter((event) => event.type === 'talk').map((event) => event.text);
}

/** One WebSocket, with all that it received and the view that this adds up to. */
export class Tab {
  frames = [];
  messages = [];
  #news = new EventEmitter().setMaxListeners(0);

  constructor(url, options) {
    this.socket = new WebSocket(url, options);
    this.socket.on('message', (frame) => this.#receive(frame.toString()));
    this.socket.on('error', (error) => (this.error = error.message));
    this.closed = new Promise((resolve) => this.socket.on('close', resolve));
    this.closed.then((code) => {
      this.code = code;
      this.#news.emit('news');
    });
    atEnd(() => this.socket.terminate());
  }

  #receive(frame) {
    const message = JSON.parse(frame);
    this.frames.push(frame);
    this.messages.push(message);
    if (message.type === 'view') ({ view: this.view, scene: this.scene } = JSON.parse(frame));
    if (message.type === 'patch') for (const beat of message.beats) applyBeat(this.view, beat);
    this.#news.emit('news');
  }

  async until(condition) {
    while (!condition()) {
      if (this.code) throw new Error(`The socket closed with ${this.code}. ${this.error ?? ''}`);
      await once(this.#news, 'news');
    }
    return condition();
  }

  /** Sends a frame, and gives the next answer that has that id. */
  exchange(frame, id = '') {
    const sent = this.messages.length;
    this.socket.send(frame);
    return this.until(() => this.messages.slice(sent).find((message) => message.id === id));
  }

  attempt(command, id = randomUUID()) {
    return this.exchange(JSON.stringify({ type: 'do', id, command }), id);
  }

  /** A command that must succeed. */
  async do(command, id) {
    const answer = await this.attempt(command, id);
    if (answer.type !== 'done') throw new Error(`${command.type}: ${answer.reason}`);
    return answer;
  }

  ask(query, id = randomUUID()) {
    return this.exchange(JSON.stringify({ type: 'ask', id, query }), id);
  }

  /** What a query that must succeed finds. */
  async find(query) {
    const answer = await this.ask(query);
    if (answer.type !== 'done') throw new Error(`${query.type}: ${answer.reason}`);
    return answer.finding;
  }

  say(text, id) {
    return this.do({ type: 'chat', text }, id);
  }

  /** Returns once all that the table did before has arrived. */
  catchUp() {
    return this.ask({ type: 'follow', scene: 999_999 }, 'catch-up');
  }

  leave() {
    this.socket.close();
    return this.closed;
  }

  get talk() {
    return talkIn(this.view.log);
  }

  /** The token of that name, with its handle. */
  token(name) {
    const [handle, token] =
      Object.entries(this.view.tokens).find(([, it]) => it.name === name) ?? [];
    return token && { ...token, handle: Number(handle) };
  }
}

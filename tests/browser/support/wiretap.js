import { applyBeat } from '../../server/support/patches.js';

/** Records a page's WebSocket frames, and rebuilds the view from them without the client's code. */
export class Wiretap {
  received = [];
  sent = [];
  view;

  constructor(page) {
    page.on('websocket', (socket) => {
      socket.on('framesent', ({ payload }) => this.sent.push(JSON.parse(payload)));
      socket.on('framereceived', ({ payload }) => {
        this.received.push(JSON.parse(payload));
        this.#apply(JSON.parse(payload));
      });
    });
  }

  get freshViews() {
    return this.received.filter(({ type }) => type === 'view').length;
  }

  get scene() {
    return this.view.scenes[this.received.findLast(({ type }) => type === 'view').scene];
  }

  token(name) {
    return Object.values(this.view.tokens).find((token) => token.name === name);
  }

  handleOf(name) {
    return Number(Object.keys(this.view.tokens).find((key) => this.view.tokens[key].name === name));
  }

  /** As [column, row]. */
  squareOf(name) {
    const at = this.token(name)?.place?.at;
    return at && [at.x, at.y];
  }

  sees([x, y]) {
    const chunk = this.view.sight[`${x >> 3},${y >> 3}`];
    return (chunk?.levels[(y % 8) * 8 + (x % 8)] ?? '.') !== '.';
  }

  hasExplored([x, y]) {
    const squares = this.view.explored[`${x >> 3},${y >> 3}`]?.match(/[.#]|\w{16}/g);
    return (squares?.[(y % 8) * 8 + (x % 8)] ?? '.') !== '.';
  }

  #apply(message) {
    if (message.type === 'view') this.view = message.view;
    for (const beat of message.beats ?? []) applyBeat(this.view, beat);
  }
}

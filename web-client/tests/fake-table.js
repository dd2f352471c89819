// A session whose socket the test plays the server on.

import { webcrypto } from 'node:crypto';
import { emptyView } from '../src/store/beats';
import { Session } from '../src/store/session.svelte';
import { Board } from '../src/tools/board.svelte';
import { Toolbox } from '../src/tools/toolbox.svelte';

// Node 18 lacks the global that every browser has.
globalThis.crypto ??= webcrypto;

export const [dm, player] = [1, 2];
export const scene = 10;

export function token(name, x, y, { commanded = true, span = 1 } = {}) {
  const sheet = commanded ? { senses: {} } : undefined;
  return { name, side: 'party', place: { at: { x, y }, span, elevation: 0 }, sheet };
}

export function gesture({ tool }, first, ...rest) {
  tool.down(first);
  for (const pointer of rest) tool.move(pointer);
  tool.up(rest.at(-1) ?? first);
}

export function fakeTable({ seat = player, ...contents } = {}) {
  const sockets = [];
  const session = new Session({
    dial() {
      const sent = [];
      sockets.push({ sent, send: (frame) => sent.push(JSON.parse(frame)), close() {} });
      return sockets.at(-1);
    },
    greeted() {},
    animates: () => true,
  });
  const size = { columns: 20, rows: 20 };
  const view = {
    ...emptyView,
    seats: { [dm]: { role: 'dm' }, [player]: { role: 'player' } },
    scenes: { [scene]: { size }, [scene + 1]: { size } },
    ...contents,
  };
  let sequence = 0;
  const receive = (message) => sockets.at(-1).onmessage({ data: JSON.stringify(message) });
  const server = {
    sockets,
    receive,
    get requests() {
      return sockets.at(-1).sent;
    },
    get commands() {
      return this.requests.flatMap((request) => request.command ?? []);
    },
    greet(followed = scene) {
      receive({ type: 'hello', protocol: 1, build: '' });
      receive({ type: 'view', sequence: ++sequence, seat, scene: followed, view });
    },
    /** As after a return to a checkpoint: the same socket, and a new stream. */
    startOver(contents) {
      sequence = 1;
      receive({ type: 'view', sequence, seat, scene, view: { ...view, ...contents } });
    },
    patch: (...beats) => receive({ type: 'patch', sequence: ++sequence, beats }),
    hangUp: (code = 1006) => sockets.at(-1).onclose({ code }),
    /** Answers the latest request, and lets whatever awaited it run. */
    async answer(answer = {}) {
      receive({ type: 'done', id: this.requests.at(-1).id, ...answer });
      await new Promise((resume) => process.nextTick(resume));
    },
  };
  session.connection.open();
  server.greet();
  const board = new Board(session);
  return { session, store: session.store, board, toolbox: new Toolbox(board), server };
}

import { once } from 'node:events';
import { connect } from 'node:net';

import { atEnd } from './ending.js';

/** A bare connection that has sent these bytes. `heard` is all that came before it closed. */
export async function raw({ port }, bytes = '', localAddress = undefined) {
  const socket = connect({ port, host: '127.0.0.1', localAddress });
  atEnd(() => socket.destroy());
  await once(socket, 'connect');
  let text = '';
  socket.on('data', (piece) => (text += piece)).on('error', () => {});
  const heard = new Promise((resolve) => socket.on('close', () => resolve(text)));
  socket.write(bytes);
  return { socket, heard };
}

/** The header of a browser's request, which keeps its connection. */
export function headerOf(browser, method, path, more) {
  const fields = browser.headers({ host: `127.0.0.1:${browser.server.port}`, ...more });
  const lines = Object.entries(fields).map((field) => field.join(': '));
  return [`${method} ${path} HTTP/1.1`, ...lines, '', ''].join('\r\n');
}

import { beforeEach, expect, test, vi } from 'vitest';
import { dm, fakeTable, scene } from './fake-table';

beforeEach(() => void vi.useFakeTimers());

const chat = (text) => ({ type: 'chat', text });

test('only unanswered commands are sent again, in order and with their ids', async () => {
  const { session, server } = fakeTable();
  session.send(chat('answered'));
  await server.answer();
  session.send(chat('lost'));
  const lost = server.requests.at(-1);
  server.hangUp();
  session.send(chat('typed meanwhile'));
  expect(session.status).toBe('lost');

  vi.runOnlyPendingTimers();
  server.greet();
  expect(session.status).toBe('live');
  expect(server.requests).toMatchObject([lost, { command: chat('typed meanwhile') }]);
});

test('a gap in the sequence is not applied, and brings a new socket', () => {
  const { store, server } = fakeTable();
  server.receive({ type: 'patch', sequence: 3, beats: [{ explored: { '0,0': '#' } }] });
  vi.runOnlyPendingTimers();
  expect(store.view.explored).toEqual({});
  expect(server.sockets).toHaveLength(2);
});

test.each([
  [4403, 'forbidden'],
  [4409, 'displaced'],
])('close code %i ends the retries', (code, status) => {
  const { session, server } = fakeTable();
  server.hangUp(code);
  vi.runAllTimers();
  expect(session.status).toBe(status);
  expect(server.sockets).toHaveLength(1);
});

test('a query is refused when the connection drops, and is not sent again', async () => {
  const { session, server } = fakeTable();
  const answer = session.connection.ask({ type: 'look', viewer: 1, target: 2 });
  server.hangUp();
  expect(await answer).toMatchObject({ type: 'refused' });
  vi.runOnlyPendingTimers();
  server.greet();
  expect(server.requests).toEqual([]);
});

test('a refusal without an id is shown, and costs no command its retry', () => {
  const { session, server } = fakeTable();
  session.send(chat('hello'));
  server.receive({ type: 'refused', id: '', reason: 'The table is in trouble.' });
  expect(session.toasts.shown).toMatchObject([{ text: 'The table is in trouble.' }]);
  server.hangUp(1011);
  vi.runOnlyPendingTimers();
  server.greet();
  expect(server.commands).toEqual([chat('hello')]);
});

test('a command too long for a frame is refused without being sent', async () => {
  const { session, server } = fakeTable();
  expect(await session.send(chat('é'.repeat(40_000)))).toBeUndefined();
  expect(server.requests).toEqual([]);
  expect(session.toasts.shown).toMatchObject([{ text: 'That is too long to send.' }]);
});

test('the DM comes back to the scene that the tab was on', () => {
  const { server } = fakeTable({ seat: dm });
  server.hangUp();
  vi.runOnlyPendingTimers();
  server.greet(scene + 1);
  expect(server.requests).toMatchObject([{ query: { type: 'follow', scene } }]);
});

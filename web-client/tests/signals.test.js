import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { dm, fakeTable, gesture, player, scene } from './fake-table';

const on = (x, y) => ({ at: { x: x + 0.3, y: y + 0.6 }, reach: 0.25 });
const middle = (x, y) => ({ x: x + 0.5, y: y + 0.5 });

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout'] }));
afterEach(() => vi.useRealTimers());

function measurer(contents) {
  const table = fakeTable(contents);
  table.toolbox.take('ruler');
  const answer = async (...lengths) => {
    await table.server.answer({ finding: { type: 'ruler', points: [], lengths } });
    await vi.runOnlyPendingTimersAsync();
  };
  const asked = () => table.server.requests.map(({ query }) => query);
  return { ...table, measuring: table.toolbox.measuring, answer, asked };
}

test('clicks set waypoints on the middles of squares, until the last is clicked again', () => {
  const { toolbox, measuring } = measurer();
  for (const pointer of [on(1, 1), on(4, 1), on(4, 5), on(4, 5)]) gesture(toolbox, pointer);
  toolbox.tool.move(on(9, 9));
  expect(measuring.points).toEqual([middle(1, 1), middle(4, 1), middle(4, 5)]);
});

test('a drag from its end goes on, and one from elsewhere starts anew', () => {
  const { toolbox, measuring } = measurer();
  gesture(toolbox, on(1, 1), on(4, 1));
  gesture(toolbox, on(4, 1), on(4, 5));
  expect(measuring.points).toHaveLength(3);
  gesture(toolbox, on(7, 7), on(30, 7));
  expect(measuring.points).toEqual([middle(7, 7), middle(19, 7)]);
});

test('it does not snap on an overview map', () => {
  const scenes = { [scene]: { size: { columns: 20, rows: 20 }, form: 'overview' } };
  const { toolbox, measuring } = measurer({ scenes });
  gesture(toolbox, on(1, 1), on(4, 1));
  expect(measuring.points).toEqual([on(1, 1).at, on(4, 1).at]);
});

test('a fast drag asks about where it has got to, and a shown ruler is put away', async () => {
  const { toolbox, measuring, answer, asked } = measurer();
  toolbox.tool.down(on(1, 1));
  await vi.runOnlyPendingTimersAsync();
  for (let x = 2; x <= 9; x++) toolbox.tool.move(on(x, 1));
  await answer('5 ft');
  await answer('40 ft');
  expect(measuring.lengths).toEqual(['40 ft']);
  toolbox.take('select');
  expect(asked().map(({ points, shown }) => [points.at(-1)?.x, shown])).toEqual([
    [5000, true],
    [19_000, true],
    [undefined, true],
  ]);
});

test("the DM's is private, and leaves the others' maps when it is made private again", async () => {
  const { toolbox, measuring, answer, asked } = measurer({ seat: dm });
  gesture(toolbox, on(1, 1), on(4, 1));
  await vi.runOnlyPendingTimersAsync();
  await answer('15 ft');
  for (const shown of [true, false]) {
    measuring.shown = shown;
    await answer('15 ft');
  }
  expect(asked().map(({ points, shown }) => [points.length, shown])).toEqual([
    [2, false],
    [2, true],
    [0, true],
    [2, false],
  ]);
});

const points = [middle(0, 0), middle(1, 1)];
const laid = (points) => ({ type: 'signal', from: dm, gesture: { type: 'ruler', points } });

test.each([
  ['is emptied', (server) => server.receive(laid([]))],
  ['has no news for a while', () => vi.runOnlyPendingTimers()],
  ['loses its maker', (server) => server.patch({ seats: { [dm]: { role: 'dm', online: false } } })],
  ['is in another scene', (server) => server.greet(scene + 1)],
])("another's ruler goes when it %s", (_, happen) => {
  const seats = { [dm]: { role: 'dm', online: true }, [player]: { role: 'player' } };
  const { server, board } = fakeTable({ seats });
  server.receive(laid(points));
  expect(board.signals.rulers).toHaveLength(1);
  happen(server);
  expect(board.signals.rulers).toEqual([]);
});

import { expect, test, vi } from 'vitest';
import { cuesOf } from '../src/map/pieces/cues';
import { exposures } from '../src/map/pieces/noticing';
import { Unexplored } from '../src/map/unexplored';
import { secretsOf } from '../src/table/secrets';
import { dm, fakeTable, gesture, player, scene, token } from './fake-table';

const on = (x, y) => ({ at: { x, y }, reach: 0.25 });
const enemy = (name, x, conditions = []) => {
  return { ...token(name, x, 1), side: 'enemy', sheet: { conditions } };
};

test("only the DM's drag of a stranger is careful, and not once that is switched off", () => {
  const tokens = { 1: token('Brenna', 1, 1), 2: enemy('Snik', 2) };
  const [forDm, forPlayer] = [fakeTable({ seat: dm, tokens }), fakeTable({ tokens })];
  gesture(forDm.toolbox, on(1.5, 1.5), on(5, 5));
  gesture(forDm.toolbox, on(2.5, 1.5), on(5, 5));
  forDm.board.careful = false;
  gesture(forDm.toolbox, on(2.5, 1.5), on(5, 5));
  gesture(forPlayer.toolbox, on(2.5, 1.5), on(5, 5));
  const walks = [...forDm.server.commands, ...forPlayer.server.commands];
  expect(walks.map(({ careful }) => careful)).toEqual([undefined, true, undefined, undefined]);
});

test('a route names each member only where they would learn something new', () => {
  const view = { tokens: { 1: { name: 'Brenna' }, 2: { name: 'Ilvane' } } };
  const along = [{ 1: 'located' }, { 1: 'seen', 2: 'located' }, {}, { 1: 'seen', 2: 'seen' }];
  expect(exposures(view, { 1: 'located' }, along)).toEqual([
    { awareness: 'located', news: [] },
    { awareness: 'seen', news: ['Seen by Brenna', 'Located by Ilvane'] },
    { awareness: 'hidden', news: [] },
    { awareness: 'seen', news: ['Seen by Ilvane'] },
  ]);
});

test('a group that turns invisible keeps its other conditions', () => {
  const tokens = { 1: enemy('Snik', 1), 2: enemy('Snak', 2, ['prone']), 3: enemy('Snuk', 3) };
  const table = fakeTable({ seat: dm, tokens });
  secretsOf(table, [1, 2, 3])
    .find(({ label }) => label === 'Invisible')
    .run();
  expect(table.server.commands).toMatchObject([
    { creatures: [1, 3], edit: { conditions: ['invisible'] } },
    { creatures: [2], edit: { conditions: ['prone', 'invisible'] } },
  ]);
});

test('a long stroke of the brush goes in joined parts of at most 500 points', () => {
  const { toolbox, server } = fakeTable({ seat: dm });
  toolbox.take('fog');
  gesture(toolbox, ...Array.from({ length: 700 }, (_, step) => on(step % 2 ? 5 : 1, step / 50)));
  const [first, second] = server.commands.map(({ shape }) => shape.points);
  expect([server.commands.length, first.length, second.length]).toEqual([2, 500, 202]);
  expect(second[0]).toEqual(first.at(-1));
  expect(toolbox.name).toBe('fog');
});

test('a polygon takes no corner past its hundredth, and can still be closed', () => {
  vi.useFakeTimers();
  const { toolbox, server, session } = fakeTable({ seat: dm });
  toolbox.paintAs('polygon');
  for (let corner = 0; corner <= 100; corner++)
    gesture(toolbox, on(corner % 10, Math.floor(corner / 10)));
  expect(session.toasts.shown).toMatchObject([{ tone: 'warning' }]);
  gesture(toolbox, on(0, 0));
  expect(server.commands[0].shape.corners).toHaveLength(100);
});

test("the DM's fog has a hole for each run of explored cells, and follows a change", () => {
  const unexplored = new Unexplored();
  const size = { columns: 16, rows: 8 };
  const twoCells = `.0000000000000600${'.'.repeat(62)}`;
  expect(unexplored.pathOf(size, { '0,0': twoCells })).toBe('M0 0H128V64H0zM9 1h2v1h-2z');
  expect(unexplored.pathOf(size, { '1,0': '#'.repeat(64) })).toBe('M0 0H128V64H0zM64 0h64v64h-64z');
});

test("a borrowed view is not the DM's, and fetches pictures by the DM's handle", () => {
  const { store, server } = fakeTable({ seat: dm });
  const { view } = store;
  for (const seat of [player, dm]) {
    server.receive({
      type: 'view',
      sequence: 9,
      seat,
      scene: 1,
      view,
      viewing_as: { name: 'Ana', scene },
    });
    expect([store.isDm, store.onlyWatches, store.pictureScene]).toEqual([false, true, scene]);
  }
  server.greet();
  expect([store.isDm, store.onlyWatches]).toEqual([true, false]);
});

test("a cue's caption rises clear of a token, and of another caption", () => {
  const stirring = { at: { x: 10_000, y: 10_000 }, text: 'Something stirs' };
  const rises = (tokens, ...stirrings) => cuesOf({ tokens, stirrings }, 40).map(({ rise }) => rise);
  const [first, second] = rises({}, stirring, stirring);
  expect(first).toBeLessThan(1);
  expect((second - first) * 40).toBeGreaterThanOrEqual(15.9);
  expect(rises({ 1: token('Brenna', 3, 4) }, stirring)[0]).toBeGreaterThan(1.15);
  expect(rises({ 1: token('Brenna', 9, 4) }, stirring)).toEqual([first]);
});

test('a simple scene offers no hiding, and a creature is placed there without it', async () => {
  const offers = [{ action: 'hide' }, { action: 'search' }];
  const { board, server, store, toolbox } = fakeTable({
    seat: dm,
    tokens: { 1: token('Snik', 1, 1) },
  });
  expect(board.actions.offersTo(1)).toEqual([]);
  await server.answer({ finding: { type: 'sheet', offers } });
  const placed = () => toolbox.drafts.placeCreature(scene, { x: 1, y: 1 }).details;
  toolbox.drafts.editCreature({ hiding: 19, silent: true });
  expect([board.actions.offersTo(1), placed().hiding, placed().silent]).toEqual([offers, 19, true]);

  server.patch({ scenes: { [scene]: { ...store.sceneInfo, simple: true } } });
  expect(board.actions.offersTo(1)).toEqual([{ action: 'search' }]);
  expect([placed().hiding, placed().silent]).toEqual([undefined, false]);
});

import { expect, test } from 'vitest';
import { shortcuts } from '../src/table/keys';
import { Stepper } from '../src/tools/stepper';
import { dm, fakeTable, gesture, scene, token } from './fake-table';

const on = (x, y, keys) => ({ at: { x: x + 0.5, y: y + 0.5 }, reach: 0.25, ...keys });
const square = (x, y) => ({ x, y });
const tokens = {
  1: token('Brenna', 1, 1),
  2: token('Ilvane', 2, 1),
  3: token('Goblin', 3, 1, { commanded: false }),
};

test('a drag walks from where the token stands, and leaves the way to the server', () => {
  const { toolbox, server, board } = fakeTable({ tokens });
  gesture(toolbox, on(1, 1), on(4, 4), on(8, 2));
  expect(server.commands).toEqual([
    { type: 'walk', creature: 1, from: square(1, 1), to: square(8, 2) },
  ]);
  expect(board.sketch).toBeUndefined();
});

test('a fast drag has one route question out, and then asks about where it has got to', async () => {
  const { toolbox, server, board } = fakeTable({ tokens });
  toolbox.tool.down(on(1, 1));
  for (let y = 2; y <= 9; y++) toolbox.tool.move(on(1, y));
  await server.answer({ finding: { type: 'route', squares: [], length: 5 } });
  await server.answer({ finding: { type: 'route', squares: [], length: 40 } });
  expect(server.requests.map(({ query }) => query.to.y)).toEqual([2, 9]);
  expect(board.sketch.route.length).toBe(40);
});

test('a cancelled drag sends nothing, and a late route draws nothing', async () => {
  const { toolbox, server, board } = fakeTable({ tokens });
  toolbox.tool.down(on(1, 1));
  toolbox.tool.move(on(5, 5));
  toolbox.tool.cancel();
  toolbox.tool.up(on(5, 5));
  await server.answer({ finding: { type: 'route', squares: [], length: 20 } });
  expect(server.commands).toEqual([]);
  expect(board.sketch).toBeUndefined();
});

test('Alt lifts for the DM, and only walks for a player', () => {
  const [forDm, forPlayer] = [fakeTable({ seat: dm, tokens }), fakeTable({ tokens })];
  for (const { toolbox } of [forDm, forPlayer]) gesture(toolbox, on(1, 1), on(6, 6, { alt: true }));
  expect(forDm.server.commands).toEqual([{ type: 'lift', creature: 1, scene, to: square(6, 6) }]);
  expect(forPlayer.server.commands).toMatchObject([{ type: 'walk' }]);
});

test('a large token keeps the corner by which it was grabbed', () => {
  const { toolbox, server } = fakeTable({ tokens: { 1: token('Ogre', 1, 1, { span: 2 }) } });
  gesture(toolbox, on(2, 2), on(7, 7));
  expect(server.commands).toMatchObject([{ to: square(6, 6) }]);
});

test("another's token cannot be dragged", () => {
  const { toolbox, server } = fakeTable({ tokens });
  gesture(toolbox, on(3, 1), on(6, 6));
  expect(server.requests).toEqual([]);
});

test("a box selects the seat's own, and they walk together in one deed", () => {
  const { toolbox, server, board } = fakeTable({ tokens });
  gesture(toolbox, on(5, 3), on(0, 0));
  expect(board.selectedTokens).toEqual([1, 2]);
  gesture(toolbox, on(1, 1), on(2, 1));
  expect(server.commands).toEqual([{ type: 'move-group', creatures: [2, 1], by: square(1, 0) }]);
});

test('creatures copied in one scene are pasted in another, and the copies selected', async () => {
  const { toolbox, server, board } = fakeTable({ seat: dm, tokens });
  toolbox.clipboard.copy([1, 2, 3]);
  server.greet(scene + 1);
  await server.answer();
  server.patch({ tokens: { 3: null } });
  void toolbox.clipboard.paste({ x: 25, y: 4.5 });
  await server.answer({ made: 30 });
  expect(server.commands).toEqual([
    { type: 'copy-creatures', creatures: [1, 2], scene: scene + 1, to: square(19, 4) },
  ]);
  expect(board.selectedTokens).toEqual([30, 31]);
});

test('Shift-click adds and takes away, and a click on the floor clears', () => {
  const { toolbox, board } = fakeTable({ tokens });
  gesture(toolbox, on(1, 1));
  gesture(toolbox, on(2, 1, { shift: true }));
  expect(board.selectedTokens).toEqual([1, 2]);
  gesture(toolbox, on(1, 1, { shift: true }));
  expect(board.selectedTokens).toEqual([2]);
  gesture(toolbox, on(9, 9));
  expect(board.selectedTokens).toEqual([]);
});

test('a click on a door opens it, even beside a token', () => {
  const door = { from: { x: 2000, y: 2000 }, to: { x: 2000, y: 4000 }, state: 'closed' };
  const { toolbox, server } = fakeTable({ tokens, doors: { 7: door } });
  gesture(toolbox, on(0.6, 1));
  expect(server.commands).toEqual([{ type: 'set-door', door: 7, state: 'open' }]);
});

test('a light dragged off the map stays on its edge', () => {
  const lights = { 8: { light: { at: { x: 1000, y: 1000 } } } };
  const { toolbox, server } = fakeTable({ seat: dm, lights });
  gesture(toolbox, on(0, 0), on(30, 4));
  expect(server.commands).toEqual([{ type: 'edit-light', light: 8, at: { x: 40_000, y: 9000 } }]);
});

test('a placed creature is selected, and the tool is put away unless Shift is held', async () => {
  const { toolbox, server, board } = fakeTable({ seat: dm });
  toolbox.take('creature');
  gesture(toolbox, on(4, 5, { shift: true }));
  await server.answer({ made: 21 });
  gesture(toolbox, on(5, 5));
  await server.answer({ made: 22 });
  expect(server.commands).toMatchObject([{ at: square(4, 5) }, { at: square(5, 5) }]);
  expect(board.selectedTokens).toEqual([22]);
  expect(toolbox.name).toBe('select');
});

test('quick arrow keys wait their turn, and a wall drops those that are left', async () => {
  const { server, board } = fakeTable({ tokens });
  const stepper = new Stepper(board);
  for (let press = 0; press < 3; press++) stepper.step(square(0, 1));
  server.patch({ tokens: { 1: token('Brenna', 1, 2) } });
  await server.answer();
  await server.answer();
  expect(server.commands).toEqual([
    { type: 'walk', creature: 1, from: square(1, 1), to: square(1, 2), via: [] },
    { type: 'walk', creature: 1, from: square(1, 2), to: square(1, 3), via: [] },
  ]);
});

test('a new creature looks like its side, until the DM chooses otherwise', () => {
  const { toolbox } = fakeTable({ seat: dm });
  toolbox.drafts.editCreature({ name: 'Brenna' });
  toolbox.drafts.editCreature({ side: 'party' });
  expect(toolbox.drafts.creature).toMatchObject({ name: 'Brenna', icon: 'swordman' });
  toolbox.drafts.editCreature({ icon: 'bowman' });
  toolbox.drafts.editCreature({ side: 'enemy' });
  expect(toolbox.drafts.creature.icon).toBe('bowman');
});

test('the next goblin is like the last, but nobody inherits from a hero or another side', async () => {
  const { toolbox, server } = fakeTable({ seat: dm });
  async function place(edit) {
    toolbox.take('creature');
    toolbox.drafts.editCreature(edit);
    gesture(toolbox, on(4, 5));
    await server.answer({ made: 21 });
    const { name, side, light } = server.commands.at(-1).details;
    return [name, side, light];
  }
  await place({ name: 'Brenna', side: 'party', light: 'torch' });
  expect(await place({ name: 'Ilvane' })).toEqual(['Ilvane', 'party', '']);
  await place({ name: 'Orc', side: 'enemy', light: 'lamp' });
  expect(await place({})).toEqual(['Orc', 'enemy', 'lamp']);
  expect(await place({ side: 'ally' })).toEqual(['Guard', 'ally', '']);
});

function press(desk, ...keys) {
  for (const key of keys) shortcuts.find(({ chords }) => chords.includes(key)).run(desk, key);
}

test('each of two quick presses raises a creature', async () => {
  const flyer = (elevation) => ({ 1: { ...tokens[1], sheet: { elevation } } });
  const table = fakeTable({ seat: dm, tokens: flyer(0) });
  const { server, board } = table;
  board.select([1]);
  press({ ...table, stepper: new Stepper(board) }, 'pageup', 'pageup');
  server.patch({ tokens: flyer(5) });
  await server.answer();
  expect(server.commands.map(({ edit }) => edit.elevation)).toEqual([5, 10]);
});

test('each of two quick presses moves an area', async () => {
  const circle = (x) => ({ type: 'circle', centre: { x, y: 0 }, radius: 10 });
  const table = fakeTable({ seat: dm, areas: { 7: { kind: 'fog', shape: circle(0) } } });
  const { server, board } = table;
  board.selectArea(7);
  press({ ...table, stepper: new Stepper(board) }, 'arrowright', 'arrowright');
  server.patch({ areas: { 7: { kind: 'fog', shape: circle(2000) } } });
  await server.answer();
  expect(server.commands.map(({ shape }) => shape)).toEqual([circle(2000), circle(4000)]);
});

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Camera } from '../src/map/camera.svelte';
import { controlsOf } from '../src/map/controls';
import { Gestures } from '../src/map/gestures';
import { dm, fakeTable, scene, token } from './fake-table';

const tokens = {
  1: token('Brenna', 1, 1),
  2: token('Goblin', 4, 1, { commanded: false }),
  3: token('Wolf', 6, 1, { commanded: false }),
};
const sword = { action: 'sword', aim: 'foe', targets: 1 };

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

function surface(contents) {
  const desk = { ...fakeTable({ tokens, ...contents }), camera: new Camera() };
  const gestures = new Gestures(controlsOf(desk));
  const mouse = (x, y, more) => {
    return { id: 1, button: 0, pixel: desk.camera.pixelOf({ x: x + 0.5, y: y + 0.5 }), ...more };
  };
  const finger = (x, y, id = 1) => mouse(x, y, { id, touch: true });
  const press = (contact, { held } = {}) => {
    gestures.down(contact);
    if (held) vi.runOnlyPendingTimers();
    gestures.up(contact);
  };
  const pings = () => desk.server.requests.flatMap(({ query }) => query ?? []);
  return Object.assign(desk, { gestures, mouse, finger, press, pings });
}

test.each([
  ['a player', undefined, false],
  ['the DM', dm, true],
])('a press that %s holds with Shift pings, and is no click', (_, seat, pull) => {
  const { board, press, mouse, pings } = surface({ seat });
  board.select([1]);
  press(mouse(8, 8, { shift: true }), { held: true });
  press(mouse(8, 8), { held: true });
  const ping = { type: 'ping', scene, at: { x: 17_000, y: 17_000 } };
  expect(pings()).toEqual([
    { ...ping, pull },
    { ...ping, pull: false },
  ]);
  expect(board.selectedTokens).toEqual([1]);
});

test('hesitating before a drag pings nothing, and the drag goes on', () => {
  const { gestures, mouse, server } = surface({ seat: dm });
  gestures.down(mouse(1, 1));
  vi.runOnlyPendingTimers();
  expect(server.requests).toEqual([]);
  gestures.up(mouse(1, 4));
  expect(server.commands).toMatchObject([{ type: 'walk', to: { x: 1, y: 4 } }]);
});

test("a finger's tap asks about a creature, and its hold opens the menu", () => {
  const desk = surface();
  desk.press(desk.finger(4, 1));
  expect([desk.board.hovered, desk.menu]).toEqual([{ kind: 'token', handle: 2 }, undefined]);
  desk.press(desk.finger(4, 1), { held: true });
  expect(desk.menu.thing).toEqual({ kind: 'token', handle: 2 });
  expect(desk.pings()).toEqual([]);
});

test('a second finger calls a drag off, and zooms', () => {
  const { gestures, finger, camera, server } = surface();
  const [first, second, spread] = [finger(1, 1), finger(3, 1, 2), finger(5, 1, 2)];
  const { scale } = camera;
  gestures.down(first);
  gestures.down(second);
  gestures.move(spread);
  vi.runOnlyPendingTimers();
  gestures.up(spread);
  gestures.up(first);
  expect(camera.scale).toBeCloseTo(2 * scale);
  expect(server.requests).toEqual([]);
});

test('a tap previews an attack, which outlasts a pinch, and only a second on that target makes it', () => {
  const { toolbox, gestures, finger, press, server } = surface();
  toolbox.act([1], sword);
  press(finger(6, 1));
  press(finger(4, 1));
  gestures.down(finger(8, 8));
  press(finger(9, 9, 2));
  gestures.up(finger(8, 8));
  expect([toolbox.aiming.prospect.target, server.commands]).toEqual([2, []]);
  press(finger(4, 1));
  expect(server.commands).toMatchObject([{ action: 'sword', target: 2 }]);
});

test('taps on several targets wait to be confirmed', () => {
  const { toolbox, finger, press, server } = surface();
  toolbox.act([1], { action: 'bless', aim: 'target', targets: 2 });
  press(finger(4, 1));
  press(finger(6, 1));
  expect([toolbox.aiming.chosen, server.commands]).toEqual([[2, 3], []]);
});

import { afterEach, expect, test, vi } from 'vitest';
import { pictureBox, Pyramid } from '../src/map/ground/pyramid';
import { mostSpare, TileSet } from '../src/map/ground/tile-set';

// 100 pixels a square, so a tile of the lowest level is 5.12 squares wide.
const picture = { width: 9600, height: 7200, tile_side: 512, levels: 6 };
const pyramid = new Pyramid(picture, pictureBox({ columns: 96, rows: 72 }));
const corner = { left: 0, top: 0, right: 10, bottom: 5 };

/** The first chunk, with the first `count` squares of its top row explored. */
const topRow = (count) => ({ '0,0': '#'.repeat(count).padEnd(64, '.') });

/** A tile set whose server answers when it is told to. Its images are named "tile #answer". */
function tileSet(explored) {
  const waiting = [];
  const held = new Set();
  let answers = 0;
  const host = {
    load: ({ level, column, row }) =>
      new Promise((resolve, reject) => {
        waiting.push({ name: `${level}/${column}/${row}`, resolve, reject });
      }),
    free: (image) => expect(held.delete(image)).toBe(true),
    changed() {},
    trouble: vi.fn(),
  };
  const tiles = new TileSet(pyramid, host, explored);

  /** Gives the names of the tiles that were waited for. */
  async function answerOnce() {
    const answered = waiting.splice(0);
    for (const { name, resolve } of answered) {
      const image = `${name} #${++answers}`;
      held.add(image);
      resolve(image);
    }
    await Promise.resolve();
    return answered.map(({ name }) => name);
  }
  async function answerAll() {
    return waiting.length > 0 ? [...(await answerOnce()), ...(await answerAll())] : [];
  }
  const drawn = () => tiles.drawn.map(({ image }) => image);
  return { tiles, host, waiting, held, drawn, answerOnce, answerAll };
}

afterEach(() => vi.useRealTimers());

test('only the tiles in the window are fetched, as sharp as the screen, and the top one', async () => {
  const { tiles, answerAll } = tileSet();
  tiles.look(corner, 100);
  expect(await answerAll()).toEqual(['0/0/0', '0/1/0', '5/0/0']);
  expect(tiles.busy).toBe(false);
  tiles.look({ left: -50, top: -50, right: 150, bottom: 150 }, 6);
  expect((await answerAll()).sort()).toEqual(['4/0/0', '4/1/0']);
  tiles.look({ left: 100, top: 0, right: 110, bottom: 5 }, 100);
  expect(await answerAll()).toEqual([]);
});

test('a phone that roams the whole of a large map holds few tiles', async () => {
  const { tiles, held, answerAll } = tileSet();
  let most = 0;
  for (const scale of [4, 8, 15, 30, 60, 240]) {
    for (let left = 0; left < 96; left += 3) {
      const top = (left * 7) % 72;
      tiles.look({ left, top, right: left + 390 / scale, bottom: top + 844 / scale }, 2 * scale);
      await answerAll();
      most = Math.max(most, held.size);
    }
  }
  expect(most).toBeGreaterThan(mostSpare);
  expect(most).toBeLessThanOrEqual(4 * 7 + 1 + mostSpare);
  tiles.destroy();
  expect(held.size).toBe(0);
});

test('a player fetches nothing far from explored ground', async () => {
  const { tiles, answerAll } = tileSet(topRow(2));
  tiles.look({ left: 0, top: 0, right: 30, bottom: 5 }, 100);
  expect((await answerAll()).sort()).toEqual(['0/0/0', '0/1/0', '5/0/0']);
});

test('exploring fetches only the frontier, and the old tile shows until the new one comes', async () => {
  const { tiles, drawn, answerAll } = tileSet(topRow(2));
  tiles.look(corner, 100);
  await answerAll();
  const before = drawn();

  tiles.explore(topRow(3));
  expect(tiles.busy).toBe(true);
  expect(drawn()).toEqual(before);
  expect(await answerAll()).toEqual(['0/0/0', '5/0/0']);
  expect(drawn()).toEqual(['0/0/0 #4', '0/1/0 #2']);

  // The fifth square's margin reaches into the second tile.
  tiles.explore(topRow(5));
  expect(await answerAll()).toEqual(['0/0/0', '0/1/0', '5/0/0']);
});

test('ground that is covered again takes its tiles with it, in the window or out of it', async () => {
  const { tiles, held, drawn, answerAll } = tileSet(topRow(8));
  tiles.look(corner, 100);
  await answerAll();
  tiles.look({ ...corner, right: 5 }, 100);
  tiles.explore(topRow(1));
  await answerAll();
  expect([...held]).toEqual(['0/0/0 #4', '5/0/0 #5']);

  tiles.explore({});
  expect(drawn()).toEqual([]);
  expect(held.size).toBe(0);
});

test('a tile that was on its way when its ground changed is fetched again', async () => {
  const { tiles, answerOnce } = tileSet(topRow(1));
  tiles.look({ ...corner, right: 5 }, 100);
  tiles.explore(topRow(2));
  expect(await answerOnce()).toEqual(['0/0/0', '5/0/0']);
  expect(await answerOnce()).toEqual(['0/0/0', '5/0/0']);
  expect(tiles.busy).toBe(false);
});

test("tiles in doubt are fetched again, but the DM's never are for the fog alone", async () => {
  const [player, dm] = [tileSet(topRow(1)), tileSet()];
  for (const { tiles, answerAll } of [player, dm]) {
    tiles.look(corner, 100);
    await answerAll();
    tiles.explore(topRow(2));
  }
  expect(await dm.answerAll()).toEqual([]);
  for (const { tiles, answerAll } of [player, dm]) {
    tiles.doubt();
    expect(await answerAll()).toContain('0/1/0');
  }
});

test('while zooming, other levels stand in, the sharpest on top', async () => {
  const { tiles, drawn, answerAll } = tileSet();
  tiles.look(corner, 100);
  await answerAll();
  tiles.look(corner, 50);
  expect(drawn()).toEqual(['5/0/0 #3', '0/0/0 #1', '0/1/0 #2']);
  await answerAll();
  expect(drawn()).toEqual(['1/0/0 #4']);
});

test('a tile that fails is tried again, and the user is told if it goes on failing', async () => {
  vi.useFakeTimers();
  const { tiles, host, waiting, drawn, answerAll } = tileSet();
  tiles.look(corner, 1);
  for (let attempt = 0; attempt < 3; attempt++) {
    expect(host.trouble).not.toHaveBeenCalled();
    waiting.pop().reject(new Error('Down.'));
    await vi.runAllTimersAsync();
  }
  expect(host.trouble).toHaveBeenCalledOnce();
  await answerAll();
  expect(drawn()).toEqual(['5/0/0 #1']);
});

test('a picture that was aligned to the grid lies over its frame', () => {
  const frame = { from: { x: 1000, y: 500 }, to: { x: 193_000, y: 144_500 } };
  const framed = new Pyramid(picture, pictureBox({ columns: 97, rows: 73 }, frame));
  expect(framed.boxOf(framed.top)).toEqual({ left: 0.5, top: 0.25, right: 96.5, bottom: 72.25 });
  const beforeTheSeam = { left: 5.2, top: 0, right: 5.6, bottom: 1 };
  expect(framed.tilesIn(beforeTheSeam, 0)).toEqual([{ level: 0, column: 0, row: 0 }]);
});

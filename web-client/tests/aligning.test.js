import { expect, test } from 'vitest';
import { Alignment } from '../src/editor/aligning/alignment.svelte';
import { edgesOf } from '../src/editor/aligning/grid-lines';
import { sizeOf } from '../src/editor/aligning/lattice';
import { spotOf } from '../src/protocol/geometry';
import { pictureFor } from '../src/table/pairing';

const pixels = { x: 900, y: 600 };

/** A speckled picture that the server guessed to be 30 by 20, with dark lines if they have a pitch. */
function alignmentOf({ pitch, first = { x: 0, y: 0 } } = {}) {
  const { x: width, y: height } = pixels;
  const onLine = (along, start) => pitch && (along - start + pitch + 1) % pitch < 2;
  const data = new Uint8ClampedArray(4 * width * height);
  for (let at = 0, seed = 1; at < width * height; at++) {
    seed = (seed * 48271) % 2147483647;
    const dark = onLine(at % width, first.x) || onLine(Math.floor(at / width), first.y);
    data.fill((dark ? 90 : 150) + (seed % 30), 4 * at, 4 * at + 4);
  }
  const picture = { edges: edgesOf({ width, height, data }), shrunk: 1 };
  return new Alignment(pixels, { size: { columns: 30, rows: 20 } }, picture);
}

function drag(alignment, [x1, y1], [x2, y2]) {
  alignment.drag({ from: { x: x1, y: y1 }, to: { x: x2, y: y2 } });
  alignment.settle();
}

const frameOf = ({ command: { frame } }) => [frame.from, frame.to].map(spotOf);
const near = (x, y) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });

test('a shaky drag over three squares settles on the picture’s own lines', () => {
  const alignment = alignmentOf({ pitch: 47, first: { x: 20, y: 11 } });
  drag(alignment, [117, 103], [252, 242]);
  expect(alignment.found).toBe(true);
  expect(frameOf(alignment)).toEqual([near(27 / 47, 36 / 47), near(927 / 47, 636 / 47)]);
});

test('a picture of whole squares gets no sliver of another, with lines or without', () => {
  for (const alignment of [alignmentOf({ pitch: 50 }), alignmentOf()]) {
    drag(alignment, [252, 249], [99, 102]);
    expect(frameOf(alignment)).toEqual([
      { x: 0, y: 0 },
      { x: 18, y: 12 },
    ]);
  }
});

test('no lines are found in a picture that has none, and the drag stands', () => {
  const alignment = alignmentOf();
  drag(alignment, [20, 20], [140, 140]);
  expect(alignment.found).toBe(false);
  expect(frameOf(alignment)).toEqual([near(0.5, 0.5), near(23, 15.5)]);
});

test('typed columns bring their rows, and squares of 10 ft are cut in four', () => {
  const alignment = alignmentOf();
  alignment.count('x', 12);
  alignment.feet = 10;
  expect(sizeOf(alignment.command.frame)).toEqual({ columns: 24, rows: 16 });
});

test('an overview map’s scale bar becomes a whole number of squares', () => {
  const alignment = alignmentOf();
  alignment.makeOverview(true);
  drag(alignment, [100, 500], [200, 500]);
  alignment.length = 50;
  expect(alignment.command.scale).toEqual({ squares: 3, length: 50, unit: 'miles' });
  expect(frameOf(alignment)[1]).toEqual({ x: 27, y: 18 });
});

test('a scene is paired with the picture of its name, or with the only other file', () => {
  const [crypt, tower] = ['Old_Crypt.webp', 'tower.jpg'].map((name) => ({ name, type: '' }));
  expect(pictureFor({ name: 'fvtt-Scene-old-crypt.json' }, [tower, crypt])).toBe(crypt);
  expect(pictureFor({ name: 'scene.json' }, [tower])).toBe(tower);
  expect(pictureFor({ name: 'scene.json' }, [tower, crypt])).toBeUndefined();
});

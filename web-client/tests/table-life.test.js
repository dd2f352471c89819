import { expect, test } from 'vitest';
import { followed, prefixed, wrapped } from '../src/handouts/markup';
import { namesOf, toggled } from '../src/handouts/readers';
import { latestActors, spotsToShow } from '../src/screen/action';
import { castOf, portraitSize } from '../src/stage/cast';
import { emptyView } from '../src/store/beats';
import { Crop } from '../src/widgets/crop.svelte';
import { token } from './fake-table';

test('a crop starts in the middle, and never leaves the picture', () => {
  const crop = new Crop({ width: 400, height: 200 });
  expect(crop.square).toEqual({ x: 100, y: 0, side: 200 });
  crop.magnify(2);
  expect(crop.square).toEqual({ x: 150, y: 50, side: 100 });
  crop.slide({ x: 9, y: -0.25 });
  expect(crop.square).toEqual({ x: 0, y: 75, side: 100 });
  crop.magnify(0.1);
  expect(crop.square).toEqual({ x: 0, y: 0, side: 200 });
});

test('marks go round the selection, before its lines, or after it', () => {
  const passage = { text: 'Pay the toll\nor swim', from: 4, to: 8 };
  expect(wrapped(passage, '**')).toEqual({ text: 'Pay **the** toll\nor swim', from: 6, to: 9 });
  expect(prefixed({ ...passage, to: 15 }, '- ').text).toBe('- Pay the toll\n- or swim');
  expect(followed({ ...passage, to: 12 }, '![](a)').text).toBe('Pay the toll\n\n![](a)\n\nor swim');
});

test('leaving one reader out of everyone keeps the rest', () => {
  const seats = {
    1: { role: 'dm', name: 'DM' },
    2: { role: 'player', name: 'Ana' },
    3: { role: 'player', name: 'Ben' },
  };
  expect(namesOf(toggled({ all: true }, 2, seats), seats)).toBe('Ben');
  expect(namesOf(toggled({ seats: [3] }, 2, seats), seats)).toBe('Ana, Ben');
});

test('a stage has the party in front, and nobody from another scene', () => {
  const tokens = {
    1: token('Brenna', 0, 0),
    2: { ...token('Snik', 0, 0), side: 'enemy' },
    3: { ...token('Owl', 0, 0), side: 'ally', place: undefined },
  };
  expect(castOf({ tokens })).toEqual([
    { label: 'Enemies', creatures: [2] },
    { label: 'The party', creatures: [1] },
  ]);
});

test('portraits shrink for a crowd, down to a size that a finger can hit', () => {
  const [few, many, horde] = [2, 9, 90].map((enemies) => portraitSize([enemies, 4], 800, 520));
  expect([few > many, many > horde, horde]).toEqual([true, true, 56]);
});

test('a screen follows whoever moved or got the turn, with the party that is near', () => {
  const tokens = { 1: token('Brenna', 1, 1), 2: token('Ilvane', 3, 1), 3: token('Scout', 50, 1) };
  const view = { ...emptyView, tokens };
  const walked = { ...view, tokens: { ...tokens, 1: token('Brenna', 2, 1) } };
  const turned = { ...view, order: { ranks: [{ creatures: [3], current: true }] } };
  expect([walked, turned, view].map((next) => latestActors(view, next))).toEqual([[1], [3], []]);

  const columns = (actors) => new Set(spotsToShow(view, actors, 13).map(({ x }) => Math.floor(x)));
  expect([columns([1]), columns([])]).toEqual([new Set([1, 3]), new Set([1, 3, 50])]);
});

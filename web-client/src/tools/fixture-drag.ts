import { middleNear } from '../fixtures/placement';
import type { FixtureInfo, Handle } from '../protocol/generated';
import { minus, plus, pointAt, same, spotOf, type Spot } from '../protocol/geometry';
import type { Board } from './board.svelte';
import type { Drag } from './tool';

/** Moves a trap or a container by whole squares. Nothing changes, for anybody, until the drop. */
export function furnishingDrag(
  board: Board,
  fixture: Handle,
  info: FixtureInfo,
  start: Spot,
): Drag {
  const cancel = () => (board.sketch = undefined);
  const under = (at: Spot) => middleNear(board, info.look, plus(spotOf(info.at), minus(at, start)));
  board.selectFixture(fixture);
  return {
    cancel,
    move: ({ at }) => (board.sketch = { kind: 'fixture', fixture: { ...info, at: under(at) } }),
    up(pointer) {
      cancel();
      const at = under(pointer.at);
      if (!same(at, info.at)) void board.session.send({ type: 'edit-fixture', fixture, at });
    },
  };
}

export function bannerDrag(board: Board, scene: Handle): Drag {
  const cancel = () => (board.sketch = undefined);
  return {
    cancel,
    move: ({ at }) => (board.sketch = { kind: 'banner', at: board.onMap(at) }),
    up({ at }) {
      cancel();
      void board.session.send({ type: 'edit-scene', scene, marker: pointAt(board.onMap(at)) });
    },
  };
}

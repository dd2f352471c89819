import { middleNear } from '../fixtures/placement';
import type { FixtureInfo, Handle } from '../protocol/generated';
import { minus, plus, pointAt, same, spotOf, type Spot } from '../protocol/geometry';
import type { Shape } from '../protocol/shapes';
import type { Board } from './board.svelte';
import type { Sketch } from './sketch';
import type { Drag, Pointer } from './tool';

/** A drag that is only sketched. Nothing changes, for anybody, until the drop. */
export function sketchDrag(
  board: Board,
  sketchAt: (at: Spot) => Sketch | undefined,
  drop: (pointer: Pointer) => void,
): Drag {
  const cancel = () => (board.sketch = undefined);
  return {
    cancel,
    move: ({ at }) => (board.sketch = sketchAt(at)),
    up(pointer) {
      cancel();
      drop(pointer);
    },
  };
}

export function boxDrag(board: Board, from: Spot, drop: (pointer: Pointer) => void): Drag {
  return sketchDrag(board, (to) => ({ kind: 'box', from, to }), drop);
}

/** Moves or reshapes an area. */
export function areaDrag(
  board: Board,
  area: Handle,
  reshape: (shape: Shape, pointerAt: Spot) => Shape,
): Drag {
  const sketchAt = (at: Spot) => {
    const shape = board.view.areas[area]?.shape;
    return shape && { kind: 'area' as const, shape: reshape(shape, at) };
  };
  board.selectArea(area);
  return sketchDrag(board, sketchAt, ({ at }) => {
    const shape = sketchAt(at)?.shape;
    if (shape) void board.session.send({ type: 'edit-area', area, shape });
  });
}

export function lightDrag(board: Board, handle: Handle): Drag {
  const sketchAt = (at: Spot): Sketch | undefined => {
    const light = board.view.lights[handle]?.light;
    return light && { kind: 'light', light, at: board.onMap(at) };
  };
  board.selectLight(handle);
  return sketchDrag(board, sketchAt, ({ at }) => {
    void board.session.send({ type: 'edit-light', light: handle, at: pointAt(board.onMap(at)) });
  });
}

/** Moves a trap or a container by whole squares. */
export function furnishingDrag(
  board: Board,
  fixture: Handle,
  info: FixtureInfo,
  start: Spot,
): Drag {
  const under = (at: Spot) => middleNear(board, info.look, plus(spotOf(info.at), minus(at, start)));
  const sketchAt = (at: Spot): Sketch => ({ kind: 'fixture', fixture: { ...info, at: under(at) } });
  board.selectFixture(fixture);
  return sketchDrag(board, sketchAt, (pointer) => {
    const at = under(pointer.at);
    if (!same(at, info.at)) void board.session.send({ type: 'edit-fixture', fixture, at });
  });
}

export function bannerDrag(board: Board, scene: Handle): Drag {
  const sketchAt = (at: Spot): Sketch => ({ kind: 'banner', at: board.onMap(at) });
  return sketchDrag(board, sketchAt, ({ at }) => {
    void board.session.send({ type: 'edit-scene', scene, marker: pointAt(board.onMap(at)) });
  });
}

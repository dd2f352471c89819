import type { Handle } from '../protocol/generated';
import type { Spot } from '../protocol/geometry';
import type { Shape } from '../protocol/shapes';
import type { Board } from './board.svelte';
import type { Drag } from './tool';

/** Moves or reshapes an area. Nothing changes, for anybody, until the drop. */
export function areaDrag(
  board: Board,
  area: Handle,
  reshape: (shape: Shape, pointerAt: Spot) => Shape,
): Drag {
  const cancel = () => (board.sketch = undefined);
  const shapeAt = (at: Spot) => {
    const shape = board.view.areas[area]?.shape;
    return shape && reshape(shape, at);
  };
  board.selectArea(area);
  return {
    cancel,
    move({ at }) {
      const shape = shapeAt(at);
      board.sketch = shape && { kind: 'area', shape };
    },
    up({ at }) {
      cancel();
      const shape = shapeAt(at);
      if (shape) void board.session.send({ type: 'edit-area', area, shape });
    },
  };
}

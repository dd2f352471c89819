// The tools with which the DM puts things into a scene.

import type { Command, FogShape, Handle } from '../protocol/generated';
import { squareAt, type Spot } from '../protocol/geometry';
import type { Shape } from '../protocol/shapes';
import { PolygonTool, SpanTool } from './area-tools';
import type { Board } from './board.svelte';
import type { Sketch } from './sketch';
import { BrushTool } from './brush-tool';
import { PlaceTool, squareSketch } from './place-tool';
import type { Pointer, Tool } from './tool';
import type { Toolbox } from './toolbox.svelte';

type Name = 'creature' | 'light' | 'area' | 'furnish' | 'fog' | 'noise' | 'party';
type Select = (made: Handle) => void;

/** A painted map's rooms do not keep to the grid. */
const fogCornerParts = 4;

export function dmTool(toolbox: Toolbox, board: Board, name: Name): Tool {
  const { drafts, furnishing, outline, fogOutline } = toolbox;

  /** The tool is put away once it has placed something, unless several are wanted. */
  async function put({ shift }: Pointer, command: (scene: Handle) => Command, select?: Select) {
    const { tool } = toolbox;
    const { scene } = board.session.store;
    const done = scene === undefined ? undefined : await board.session.send(command(scene));
    if (done?.made !== undefined) select?.(done.made);
    if (done && !shift && !toolbox.several && toolbox.tool === tool) toolbox.take('select');
  }

  function placer(
    sketch: (at: Spot) => Sketch,
    command: (scene: Handle, at: Spot) => Command,
    select?: Select,
  ): Tool {
    return new PlaceTool(board, {
      sketch,
      place: (pointer) => void put(pointer, (scene) => command(scene, pointer.at), select),
    });
  }

  function placeArea(shape: Shape, pointer: Pointer) {
    const select: Select = (made) => board.selectArea(made);
    void put(pointer, (scene) => drafts.placeArea(scene, shape), select);
  }

  /** The tool stays in hand, since one stroke is seldom the last. */
  function paint(shape: Shape | FogShape) {
    if (shape.type !== 'circle') toolbox.paintFog(shape);
  }

  switch (name) {
    case 'creature':
      return placer(
        squareSketch,
        (scene, at) => drafts.placeCreature(scene, at),
        (made) => {
          board.select([made]);
          drafts.nextCreature();
        },
      );
    case 'light':
      return placer(
        (at) => ({ kind: 'light', light: drafts.light, at }),
        (scene, at) => drafts.placeLight(scene, at),
        (made) => board.selectLight(made),
      );
    case 'area':
      if (outline === 'polygon') return new PolygonTool(board, placeArea);
      return new SpanTool(board, outline, placeArea);
    case 'furnish':
      return placer(
        (at) => furnishing.sketch(at),
        (scene, at) => furnishing.place(scene, at),
        (made) => (furnishing.kind === 'object' ? board.select([made]) : board.selectFixture(made)),
      );
    case 'fog':
      if (fogOutline === 'brush') return new BrushTool(board, drafts.fog, paint);
      if (fogOutline === 'polygon') return new PolygonTool(board, paint, fogCornerParts);
      return new SpanTool(board, fogOutline, paint);
    case 'noise':
      return placer(squareSketch, (scene, at) => drafts.makeNoise(scene, at));
    case 'party':
      return placer(squareSketch, (scene, at) => {
        return { type: 'bring-party', scene, to: squareAt(at) };
      });
  }
}

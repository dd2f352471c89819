// What follows the pointer until a click puts it down: a copy, or something new.

import type * as wire from '../protocol/generated';
import { minus, pointAt, spotOf, unitsPerSquare } from '../protocol/geometry';
import { badgeSpot, moved } from '../protocol/shapes';
import type { Pointer } from '../tools/tool';
import type { EditorTool } from './editor-tool';
import { middleOfSquare } from './fixture-drags';
import { boundsOf, endsOf, pointAlong, type Wall } from './plan';
import { halfSquare, rounded } from './snapping';
import { handlesOf, shifted } from './wall-edits';
import type { Workbench } from './workbench.svelte';

export interface Cargo {
  /** As in "Click to put down the prop". */
  name: string;
  show(pointer: Pointer): void;
  /** Resolves to whether it was put down. It is then selected. */
  put(pointer: Pointer): Promise<boolean>;
}

/** A frame holds no more walls in full. Beyond that they are named, and must still exist. */
const mostSpelledOut = 120;

function offsetFrom(
  bench: Workbench,
  pointer: Pointer,
  from: wire.Point,
  step: number,
): wire.Point {
  const by = minus(bench.pointOf(pointer)[0], from);
  return bench.keepsToGrid(pointer) ? rounded(by, step) : by;
}

async function placed(
  bench: Workbench,
  command: (scene: wire.Handle) => wire.Command,
  select: (made: wire.Handle) => void,
): Promise<boolean> {
  const made = (await bench.send(command))?.made;
  if (made === undefined) return false;
  bench.select();
  select(made);
  return true;
}

function wallsCargo(bench: Workbench, walls: Wall[]): Cargo {
  const bounds = boundsOf(walls.flatMap(({ draft }) => endsOf(draft)));
  const offset = (pointer: Pointer) =>
    bench.keptOnMap(
      endsOf(bounds),
      offsetFrom(bench, pointer, pointAlong(bounds, 0.5), unitsPerSquare),
    );
  const copies = (by: wire.Point) => walls.map(({ draft }) => shifted(draft, by));
  return {
    name: walls.length === 1 ? 'the wall' : `${walls.length} walls`,
    show: (pointer) => (bench.preview = { walls: copies(offset(pointer)) }),
    put(pointer) {
      const by = offset(pointer);
      const edits =
        walls.length <= mostSpelledOut
          ? { add: copies(by) }
          : { change: [{ walls: handlesOf(walls), copy: true, by }] };
      return placed(
        bench,
        (scene) => ({ type: 'edit-walls', scene, ...edits }),
        (made) => bench.select(walls.map((_, index) => made + index)),
      );
    },
  };
}

export function fixtureCargo(bench: Workbench, info: Omit<wire.FixtureInfo, 'at'>): Cargo {
  const under = (pointer: Pointer) => ({
    ...info,
    at:
      info.look.type === 'stairs'
        ? middleOfSquare(bench, pointer.at)
        : offsetFrom(bench, pointer, { x: 0, y: 0 }, halfSquare),
  });
  return {
    name: `the ${info.look.type}`,
    show: (pointer) => (bench.preview = { fixture: under(pointer) }),
    put: (pointer) =>
      placed(
        bench,
        (scene) => ({ type: 'place-fixture', scene, fixture: under(pointer) }),
        (made) => bench.selectFixture(made),
      ),
  };
}

function lightCargo(bench: Workbench, { light, lit }: wire.LightInfo): Cargo {
  const { board } = bench;
  return {
    name: 'the light',
    show: ({ at }) => (board.sketch = { kind: 'light', light, at: board.onMap(at) }),
    put(pointer) {
      const [at] = bench.pointOf(pointer);
      return placed(
        bench,
        (scene) => ({ type: 'place-light', scene, light: { ...light, lit, at } }),
        (made) => board.selectLight(made),
      );
    },
  };
}

function areaCargo(bench: Workbench, area: wire.AreaDraft): Cargo {
  const { board } = bench;
  const held = pointAt(badgeSpot(area.shape));
  const under = (pointer: Pointer) =>
    moved(area.shape, spotOf(offsetFrom(bench, pointer, held, unitsPerSquare)));
  return {
    name: 'the area',
    show: (pointer) => (board.sketch = { kind: 'area', shape: under(pointer) }),
    put: (pointer) =>
      placed(
        bench,
        (scene) => ({ type: 'place-area', scene, area: { ...area, shape: under(pointer) } }),
        (made) => board.selectArea(made),
      ),
  };
}

/** A copy of what is selected, as it is now. */
export function copyOfSelected(bench: Workbench): Cargo | undefined {
  const { board, selectedWalls, selectedFixture } = bench;
  const light = board.selectedLight !== undefined && board.view.lights[board.selectedLight];
  const area = board.selectedArea !== undefined && board.view.areas[board.selectedArea];
  if (light) return lightCargo(bench, light);
  if (area) return areaCargo(bench, area);
  if (selectedFixture) return fixtureCargo(bench, selectedFixture.info);
  return selectedWalls.length > 0 ? wallsCargo(bench, selectedWalls) : undefined;
}

/** Puts its cargo down where the pointer comes up, and again for as long as Shift is held. */
export class PutTool implements EditorTool {
  #pressed = false;

  constructor(
    private readonly bench: Workbench,
    private readonly cargo: Cargo,
    private readonly finished: () => void,
  ) {}

  down(pointer: Pointer): void {
    this.#pressed = true;
    this.move(pointer);
  }

  move(pointer: Pointer): void {
    this.cargo.show(pointer);
  }

  async up(pointer: Pointer): Promise<void> {
    if (!this.#pressed) return;
    this.cancel();
    if ((await this.cargo.put(pointer)) && !pointer.shift) this.finished();
  }

  cancel(): void {
    this.#pressed = false;
    this.bench.preview = {};
    this.bench.board.sketch = undefined;
  }
}

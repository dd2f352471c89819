import { cornersOf, halfOf } from '../fixtures/placement';
import type { FixtureInfo, Point, Prop } from '../protocol/generated';
import {
  bearingOf,
  centreOf,
  clamp,
  distance,
  heading,
  minus,
  plus,
  pointAt,
  spotOf,
  squareAt,
  unitsPerSquare,
  type Spot,
} from '../protocol/geometry';
import type { Grip } from '../tools/grips';
import type { Drag, Pointer } from '../tools/tool';
import { stepOf } from './wall-drags';
import type { Workbench } from './workbench.svelte';

/** The server takes no larger prop. */
const mostSide = 40 * unitsPerSquare;
const leastSide = unitsPerSquare / 4;
const degreesPerNotch = 15;
/** From a prop's top edge to the grip that turns it, in squares. */
const turningArm = 0.6;

/** The middle of the map's square that is nearest to a spot. */
export function middleOfSquare({ board }: Workbench, spot: Spot): Point {
  const inset = { x: 0.5, y: 0.5 };
  const last = minus(board.extent, inset);
  const inside = { x: clamp(spot.x, 0, last.x), y: clamp(spot.y, 0, last.y) };
  return pointAt(centreOf({ at: squareAt(inside), span: 1 }));
}

/** It keeps its proportions. */
export function resized(prop: Prop, longerSide: number): Prop {
  const factor = clamp(longerSide, leastSide, mostSide) / Math.max(prop.width, prop.height);
  const side = (length: number) => Math.max(Math.round(length * factor), 1);
  return { ...prop, width: side(prop.width), height: side(prop.height) };
}

/** Nothing changes, for anybody, until the drop. */
function changing(bench: Workbench, changed: (pointer: Pointer) => FixtureInfo): Drag {
  const cancel = () => (bench.preview = {});
  return {
    cancel,
    move: (pointer) => (bench.preview = { fixture: changed(pointer) }),
    up(pointer) {
      cancel();
      const { at, look } = changed(pointer);
      void bench.editFixture({ at, look });
    },
  };
}

export function fixtureDrag(bench: Workbench, info: FixtureInfo, start: Pointer): Drag {
  return changing(bench, (pointer) => {
    if (info.look.type === 'stairs') return { ...info, at: middleOfSquare(bench, pointer.at) };
    return {
      ...info,
      at: plus(info.at, bench.keptOnMap([info.at], stepOf(bench, start, pointer))),
    };
  });
}

/** The selected prop's corners resize it about its middle, and an arrow above it turns it. */
export function propGrips(bench: Workbench): Grip[] {
  const info = bench.selectedFixture?.info;
  if (info?.look.type !== 'prop') return [];
  const { look } = info;
  const middle = spotOf(info.at);

  const resize = (pointer: Pointer) => {
    const factor = distance(pointer.at, middle) / Math.hypot(halfOf(look).x, halfOf(look).y);
    const step = bench.keepsToGrid(pointer) ? leastSide : 1;
    const side = Math.round((Math.max(look.width, look.height) * factor) / step) * step;
    return { ...info, look: resized(look, side) };
  };
  const turn = (pointer: Pointer) => {
    const degrees = bearingOf(
      minus(pointer.at, middle),
      bench.keepsToGrid(pointer) ? degreesPerNotch : 1,
    );
    return { ...info, look: { ...look, turn: degrees } };
  };
  return [
    ...cornersOf(info).map((at) => ({ at, drag: () => changing(bench, resize) })),
    {
      at: plus(middle, heading(look.turn, halfOf(look).y + turningArm)),
      facing: look.turn,
      drag: () => changing(bench, turn),
    },
  ];
}

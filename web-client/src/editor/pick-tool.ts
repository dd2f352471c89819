import { sceneryAt } from '../fixtures/placement';
import { toggled } from '../protocol/collections';
import type { FixtureInfo, Handle, Point } from '../protocol/generated';
import { distance, pointAt } from '../protocol/geometry';
import { boxDrag } from '../tools/drags';
import { gripAt, type Grip } from '../tools/grips';
import { SelectTool } from '../tools/select-tool';
import { thingAt } from '../tools/things';
import type { Drag, Pointer } from '../tools/tool';
import { isDrag, type EditorTool } from './editor-tool';
import { fixtureDrag, propGrips } from './fixture-drags';
import type { Wall } from './plan';
import { cornerDrag, wallsDrag } from './wall-drags';
import { handlesOf } from './wall-edits';
import type { Workbench } from './workbench.svelte';

type Hit =
  | { kind: 'grip'; grip: Grip }
  /** A light or an area, or a grip of one, which is handled as it is outside the editor. */
  | { kind: 'piece' }
  | { kind: 'wall'; wall: Wall; corner?: Point }
  | { kind: 'fixture'; handle: Handle; info: FixtureInfo }
  | { kind: 'floor' };

function hitOf(bench: Workbench, pointer: Pointer): Hit {
  const { board, plan } = bench;
  const grip = propGrips(bench).find(({ at }) => distance(at, pointer.at) <= pointer.reach);
  if (grip) return { kind: 'grip', grip };
  const { kind } = thingAt({ ...board.view, tokens: {}, markers: {} }, pointer) ?? {};
  if (gripAt(board, pointer) || kind === 'light' || kind === 'area') return { kind: 'piece' };

  const [point, reach] = bench.pointOf(pointer);
  const wall = plan.wallAt(point, reach);
  if (wall) {
    // The middle of even the shortest wall is left to drag it by.
    const cornerReach = Math.min(reach, distance(wall.draft.from, wall.draft.to) / 3);
    return { kind: 'wall', wall, corner: plan.cornerAt(point, cornerReach) };
  }
  const handle = sceneryAt(board.view.fixtures, pointer.at);
  const info = handle === undefined ? undefined : board.view.fixtures[handle];
  return handle !== undefined && info ? { kind: 'fixture', handle, info } : { kind: 'floor' };
}

function wallBox(bench: Workbench, { at: from }: Pointer): Drag {
  return boxDrag(bench.board, from, ({ at, shift }) => {
    const boxed = bench.plan.within({ from: pointAt(from), to: pointAt(at) });
    bench.select([...new Set(handlesOf([...(shift ? bench.selectedWalls : []), ...boxed]))]);
  });
}

/** A click selects. A drag moves what it began on, or else draws a box round walls. */
export class PickTool implements EditorTool {
  #pressed?: { start: Pointer; hit: Hit };
  #drag?: Drag;

  constructor(private readonly bench: Workbench) {}

  get busy(): boolean {
    return this.#drag !== undefined;
  }

  down(start: Pointer): void {
    const { bench } = this;
    const hit = hitOf(bench, start);
    if (hit.kind !== 'piece') return void (this.#pressed = { start, hit });
    if (!gripAt(bench.board, start)) bench.select();
    const tool = new SelectTool(bench.board);
    tool.down(start);
    this.#drag = tool;
  }

  move(pointer: Pointer): void {
    this.#noticeDrag(pointer);
    if (this.#drag) return this.#drag.move(pointer);
    const hit = hitOf(this.bench, pointer);
    const { wall, corner } = hit.kind === 'wall' ? hit : {};
    this.bench.preview = corner ? { snap: { at: corner, to: 'corner' } } : { hovered: wall?.draft };
  }

  up(pointer: Pointer): void {
    this.#noticeDrag(pointer);
    if (this.#drag) this.#drag.up(pointer);
    else if (this.#pressed) this.#click(this.#pressed.hit, pointer);
    this.#pressed = this.#drag = undefined;
  }

  /** A right-click selects, and the details are in the panel. */
  menu(pointer: Pointer): void {
    this.down(pointer);
    this.up(pointer);
  }

  cancel(): void {
    this.#drag?.cancel();
    this.#pressed = this.#drag = undefined;
    this.bench.preview = {};
  }

  #noticeDrag(pointer: Pointer): void {
    if (!this.#pressed || this.#drag || !isDrag(this.#pressed.start, pointer)) return;
    this.bench.preview = {};
    this.#drag = this.#dragOf(this.#pressed.hit, this.#pressed.start);
  }

  #dragOf(hit: Hit, start: Pointer): Drag {
    const { bench } = this;
    if (hit.kind === 'grip') return hit.grip.drag();
    if (hit.kind === 'fixture' && !start.shift) {
      bench.selectFixture(hit.handle);
      return fixtureDrag(bench, hit.info, start);
    }
    if (hit.kind !== 'wall') return wallBox(bench, start);
    const selected = handlesOf(bench.selectedWalls);
    const isSelected = selected.includes(hit.wall.handle);
    // Among many short walls nearly every point is a corner, and it is the group that is meant.
    const holdsGroup = isSelected && selected.length > 1 && !start.shift;
    if (hit.corner && !holdsGroup) return cornerDrag(bench, hit.corner, start);
    if (!isSelected) bench.select([hit.wall.handle]);
    return wallsDrag(bench, start);
  }

  #click(hit: Hit, { shift }: Pointer): void {
    const { bench } = this;
    if (hit.kind === 'fixture') return bench.selectFixture(hit.handle);
    if (hit.kind === 'floor' && !shift) return bench.select();
    if (hit.kind !== 'wall') return;
    const kept = shift ? handlesOf(bench.selectedWalls) : [];
    bench.select(toggled(kept, hit.wall.handle));
  }
}

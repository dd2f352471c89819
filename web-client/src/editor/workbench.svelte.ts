import { numbered } from '../protocol/collections';
import type * as wire from '../protocol/generated';
import { clamp, pointAt, unitsPerSquare } from '../protocol/geometry';
import type { Board } from '../tools/board.svelte';
import { removeSelected } from '../tools/removal';
import type { Pointer } from '../tools/tool';
import { boundsOf, Plan, type Wall } from './plan';
import { snap, type Snap } from './snapping';
import type { Edits } from './wall-edits';

/** What a gesture under way draws over the plan. */
export interface Preview {
  walls?: wire.WallDraft[];
  /** The wall that a click would pick. */
  hovered?: wire.WallDraft;
  snap?: Snap;
  fixture?: wire.FixtureInfo;
}

/** What the editor's tools share: the plan, what is selected of it, and how points snap. */
export class Workbench {
  /** Of the walls that are drawn next. */
  kind = $state<wire.WallKind>('wall');
  onGrid = $state(true);
  presets = $state.raw<wire.WallPresets['kinds']>({});
  preview = $state.raw<Preview>({});
  #walls = $state.raw<wire.Handle[]>([]);
  #fixture = $state<wire.Handle>();
  #plan = new Plan({});

  constructor(readonly board: Board) {}

  get plan(): Plan {
    const drafts = this.board.view.plan;
    if (drafts !== this.#plan.drafts) this.#plan = new Plan(drafts);
    return this.#plan;
  }

  get selectedWalls(): Wall[] {
    return this.plan.walls(this.#walls);
  }

  get selectedFixture(): { handle: wire.Handle; info: wire.FixtureInfo } | undefined {
    const handle = this.#fixture;
    const info = handle === undefined ? undefined : this.board.view.fixtures[handle];
    return handle === undefined || !info ? undefined : { handle, info };
  }

  get hasSelection(): boolean {
    const { selectedLight, selectedArea, view } = this.board;
    const picked =
      (selectedLight !== undefined && view.lights[selectedLight]) ||
      (selectedArea !== undefined && view.areas[selectedArea]) ||
      this.selectedFixture;
    return Boolean(picked) || this.selectedWalls.length > 0;
  }

  select(walls: wire.Handle[] = []): void {
    this.board.select([]);
    this.#walls = walls;
    this.#fixture = undefined;
  }

  selectAll(): void {
    this.select(numbered(this.plan.drafts).map(([handle]) => handle));
  }

  selectFixture(fixture: wire.Handle): void {
    this.select();
    this.#fixture = fixture;
  }

  /** The pointer in a point's units, on the map. */
  pointOf({ at, reach }: Pointer): [point: wire.Point, reach: number] {
    return [pointAt(this.board.onMap(at)), reach * unitsPerSquare];
  }

  /** Alt frees the pointer from the grid for as long as it is held. */
  keepsToGrid({ alt }: Pointer): boolean {
    return this.onGrid && !alt;
  }

  snap(pointer: Pointer, but?: Set<wire.Handle>): Snap {
    const [point, reach] = this.pointOf(pointer);
    if (pointer.alt) return { at: point };
    return snap(this.plan, point, { reach, onGrid: this.onGrid, but });
  }

  /** As much of a move as keeps some points on the map. */
  keptOnMap(points: wire.Point[], by: wire.Point): wire.Point {
    const { from, to } = boundsOf(points);
    const edge = pointAt(this.board.extent);
    return { x: clamp(by.x, -from.x, edge.x - to.x), y: clamp(by.y, -from.y, edge.y - to.y) };
  }

  async send(command: (scene: wire.Handle) => wire.Command): Promise<wire.Done | undefined> {
    const { session } = this.board;
    const { scene } = session.store;
    return scene === undefined ? undefined : session.send(command(scene));
  }

  edit(edits: Edits): Promise<wire.Done | undefined> {
    return this.send((scene) => ({ type: 'edit-walls', scene, ...edits }));
  }

  async editFixture(edit: Omit<wire.EditFixture, 'type' | 'fixture'>): Promise<unknown> {
    const fixture = this.selectedFixture?.handle;
    if (fixture === undefined) return undefined;
    return this.board.session.send({ type: 'edit-fixture', fixture, ...edit });
  }

  removeSelected(): void {
    const remove = this.selectedWalls.map(({ handle }) => handle);
    const fixture = this.selectedFixture?.handle;
    if (remove.length > 0) void this.edit({ remove });
    else if (fixture !== undefined) void this.send(() => ({ type: 'remove-fixture', fixture }));
    else if (this.hasSelection) removeSelected(this.board);
    this.select();
  }
}

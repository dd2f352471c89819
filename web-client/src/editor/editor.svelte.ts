import type * as wire from '../protocol/generated';
import { plus, pointAt, spotOf, type Spot } from '../protocol/geometry';
import { moved, type Shape } from '../protocol/shapes';
import { stageSquare } from '../stage/cast';
import { PolygonTool, SpanTool } from '../tools/area-tools';
import type { Board } from '../tools/board.svelte';
import { PlaceTool } from '../tools/place-tool';
import { idleTool, type Pointer } from '../tools/tool';
import type { Toolbox } from '../tools/toolbox.svelte';
import { copyOfSelected, fixtureCargo, PutTool, type Cargo } from './cargo';
import { ChainTool } from './chain-tool';
import { OpeningTool, SplitTool } from './cut-tools';
import type { EditorTool } from './editor-tool';
import { PickTool } from './pick-tool';
import { RoomTool } from './room-tool';
import { departureOf, landingCargo, type Departure } from './stairways';
import { WallMove } from './wall-drags';
import { Workbench } from './workbench.svelte';

export type Mode =
  'pick' | 'chain' | 'room' | 'door' | 'window' | 'split' | 'light' | 'area' | 'stairs';

/** Which of the editor's tools is in hand, and what outlasts each: the clipboard and the settings. */
export class Editor {
  mode = $state<Mode | 'put'>('chain');
  /** What the door tool and the window tool cut. */
  readonly openings = $state<Record<'door' | 'window', wire.WallKind>>({
    door: 'door',
    window: 'window',
  });
  outline = $state<Shape['type']>('rectangle');
  bothWays = $state(true);
  cargo = $state.raw<Cargo>();
  clipboard = $state.raw<Cargo>();
  /** The stairs whose far end is being chosen. */
  departure = $state.raw<Departure>();
  /** The wall that would close each gap. */
  gaps = $state.raw<wire.WallDraft[]>([]);
  /** Where the arrow keys point, while they stand in for the pointer. */
  cursor = $state.raw<Spot>();
  readonly bench: Workbench;
  tool: EditorTool = idleTool;
  #nudged: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly board: Board,
    private readonly toolbox: Toolbox,
  ) {
    this.bench = new Workbench(board);
  }

  /** Takes up the tool that it was left with. */
  open(): void {
    this.bench.select();
    this.use(this.mode === 'put' ? 'pick' : this.mode);
  }

  /** An overview map has no walls, lights or areas. */
  offers(mode: Mode): boolean {
    return this.board.form === 'grid' || mode === 'pick' || mode === 'stairs';
  }

  use(wanted: Mode): void {
    const mode = this.offers(wanted) ? wanted : 'pick';
    if (mode !== 'pick') this.bench.select();
    this.#hold(mode, this.#make(mode));
  }

  carry(cargo: Cargo): void {
    this.#hold('put', this.#putter(cargo));
    this.cargo = cargo;
  }

  copy(): boolean {
    const copy = copyOfSelected(this.bench);
    if (copy) this.clipboard = copy;
    return copy !== undefined;
  }

  paste(): void {
    if (this.clipboard) this.carry(this.clipboard);
  }

  /** Shows the scene that the selected stairs are to lead to, and waits for a square of it. */
  async leadTo(scene: wire.Handle): Promise<void> {
    const { bench, board } = this;
    const departure = departureOf(bench);
    if (!departure) return;
    if (board.view.scenes[scene]?.form === 'stage') {
      return void (await bench.editFixture({ leads_to: { scene, at: stageSquare } }));
    }
    if (scene !== departure.scene) await board.session.follow(scene);
    this.carry(landingCargo(bench, departure, () => this.bothWays));
    this.departure = departure;
  }

  /** Each step starts where the last one ended, so it waits for that one. */
  nudge(by: Spot): void {
    this.#nudged = this.#nudged.then(() => this.#moveSelected(pointAt(by)));
  }

  /** Lets go of one thing at a time: a gesture, a selection, a tool, and last the editor. */
  escape(): void {
    const { bench, board, departure, tool } = this;
    if (tool.busy) return tool.cancel();
    if (this.mode === 'pick') return bench.hasSelection ? bench.select() : this.close();
    this.use('pick');
    if (departure) void board.session.follow(departure.scene);
  }

  close(): void {
    this.cursor = undefined;
    this.toolbox.take('select');
  }

  #hold(mode: Editor['mode'], tool: EditorTool): void {
    this.toolbox.lend(tool);
    this.mode = mode;
    this.tool = tool;
    this.cargo = this.departure = undefined;
  }

  #make(mode: Mode): EditorTool {
    const { bench, board } = this;
    const { drafts } = this.toolbox;
    switch (mode) {
      case 'pick':
        return new PickTool(bench);
      case 'chain':
        return new ChainTool(bench);
      case 'room':
        return new RoomTool(bench);
      case 'door':
      case 'window':
        return new OpeningTool(bench, () => this.openings[mode]);
      case 'split':
        return new SplitTool(bench);
      case 'light':
        return new PlaceTool(board, {
          sketch: (at) => ({ kind: 'light', light: drafts.light, at: board.onMap(at) }),
          place: ({ at }: Pointer) =>
            void bench.send((scene) => drafts.placeLight(scene, board.onMap(at))),
        });
      case 'area': {
        const place = (shape: Shape) => void bench.send((scene) => drafts.placeArea(scene, shape));
        if (this.outline === 'polygon') return new PolygonTool(board, place);
        return new SpanTool(board, this.outline, place);
      }
      case 'stairs':
        return this.#putter(fixtureCargo(bench, { look: { type: 'stairs', name: 'Stairs down' } }));
    }
  }

  #putter(cargo: Cargo): EditorTool {
    const tool: EditorTool = new PutTool(this.bench, cargo, () => {
      if (this.tool === tool) this.use('pick');
    });
    return tool;
  }

  #moveSelected(by: wire.Point): Promise<unknown> | undefined {
    const { bench, board } = this;
    const { selectedLight: light, selectedArea: area, session, view } = board;
    const step = (at: wire.Point) => plus(at, bench.keptOnMap([at], by));
    const lamp = light !== undefined && view.lights[light]?.light;
    const shape = area !== undefined && view.areas[area]?.shape;
    const fixture = bench.selectedFixture?.info;
    if (lamp) return session.send({ type: 'edit-light', light, at: step(lamp.at) });
    if (shape) return session.send({ type: 'edit-area', area, shape: moved(shape, spotOf(by)) });
    if (fixture) return bench.editFixture({ at: step(fixture.at) });
    return bench.selectedWalls.length > 0 ? new WallMove(bench).finish(by) : undefined;
  }
}

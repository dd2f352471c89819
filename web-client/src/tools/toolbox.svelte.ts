import { actOf, Aiming, type Plan } from '../fight/aiming.svelte';
import type { Act, Command, FogShape, Handle, Offer } from '../protocol/generated';
import { squareAt, type Spot } from '../protocol/geometry';
import type { Shape } from '../protocol/shapes';
import { AimTool } from './aim-tool';
import { PolygonTool, SpanTool } from './area-tools';
import type { Board, Sketch } from './board.svelte';
import { BrushTool } from './brush-tool';
import { Drafts } from './drafts.svelte';
import { PlaceTool } from './place-tool';
import { SelectTool } from './select-tool';
import { idleTool, type Pointer, type Tool } from './tool';

export type ToolName =
  'select' | 'creature' | 'light' | 'area' | 'noise' | 'party' | 'fog' | 'build';

/** A painted map's rooms do not keep to the grid. */
const fogCornerParts = 4;

const squareSketch = (at: Spot): Sketch => ({ kind: 'square', at: squareAt(at) });

/** The tool in hand. Each is made afresh when it is taken, so none keeps half a gesture. */
export class Toolbox {
  name = $state<ToolName | 'aim' | 'carry'>('select');
  /** What the area tool draws. */
  outline = $state<Shape['type']>('rectangle');
  /** What the fog tool draws. */
  fogOutline = $state<FogShape['type']>('brush');
  aiming = $state.raw<Aiming>();
  /** The name of what is on its way from the library. */
  carried = $state('');
  readonly drafts = new Drafts(() => this.board.session.store.isSimple);
  tool: Tool;

  constructor(private readonly board: Board) {
    this.tool = new SelectTool(board);
  }

  take(name: ToolName): void {
    if (name === 'build' && this.name === name) return;
    this.#hold(name, this.#make(name));
  }

  /** The editor loads on demand, and then puts its own state machines in hand. */
  lend(tool: Tool): void {
    if (this.name === 'build') this.#hold('build', tool);
  }

  /** A click on a creature's portrait, where there is no map. */
  pick(creature: Handle): void {
    if (this.aiming) this.aiming.choose(creature);
    else this.board.select([creature]);
  }

  carry(name: string, putDown: (at: Spot) => void): void {
    const place = ({ at, shift }: Pointer) => {
      putDown(at);
      if (!shift) this.take('select');
    };
    this.carried = name;
    this.#hold('carry', new PlaceTool(this.board, { sketch: squareSketch, place }));
  }

  drawAs(outline: Shape['type']): void {
    this.outline = outline;
    this.take('area');
  }

  paintAs(outline: FogShape['type']): void {
    this.fogOutline = outline;
    this.take('fog');
  }

  /** Without a shape, it paints the whole map. */
  paintFog(shape?: FogShape, reveal?: boolean): void {
    const { session } = this.board;
    const { scene } = session.store;
    if (scene !== undefined) void session.send(this.drafts.paintFog(scene, shape, reveal));
  }

  /** Sends the action, as one for them all, or waits for it to be aimed. */
  act(creatures: Handle[], offer: Offer, plan: Plan = {}): void {
    if (!offer.aim || offer.aim === 'offer') {
      return void this.board.act(actOf(creatures, offer, plan));
    }
    const aiming = new Aiming(this.board, creatures, offer, plan);
    this.#hold('aim', new AimTool(aiming, (act) => void this.finish(act)), aiming);
  }

  /** Ends the aiming. A weapon stays in hand while there is another attack and its target stands. */
  async finish(act?: Act): Promise<void> {
    const { aiming, board } = this;
    this.take('select');
    const { tool } = this;
    if (!act || !(await board.act(act)) || aiming?.offer.cost !== 'attack') return;
    const { tokens, prompts } = board.view;
    const target = act.target === undefined ? undefined : tokens[act.target];
    const goesOn = tokens[act.creature]?.sheet?.budget?.attacks && target?.health !== 'down';
    const waits = Object.values(prompts).some(({ interlude }) => !interlude);
    const isFree = this.tool === tool && !board.sketch && !waits;
    if (target && goesOn && isFree && aiming.offer.kind === 'attack') {
      this.act(aiming.creatures, aiming.offer);
    }
  }

  /** A click that a key or a button stands in for. */
  click(at: Spot): void {
    const pointer = { at, reach: 0, shift: false, alt: false };
    this.tool.down(pointer);
    this.tool.up(pointer);
  }

  #hold(name: Toolbox['name'], tool: Tool, aiming?: Aiming): void {
    this.tool.cancel();
    this.board.sketch = undefined;
    this.name = name;
    this.tool = tool;
    this.aiming = aiming;
  }

  #make(name: ToolName): Tool {
    const { board, drafts } = this;
    switch (name) {
      case 'select':
        return new SelectTool(board);
      case 'build':
        return idleTool;
      case 'creature':
        return this.#placer(
          squareSketch,
          (scene, at) => drafts.placeCreature(scene, at),
          (made) => {
            board.select([made]);
            drafts.nextCreature();
          },
        );
      case 'light':
        return this.#placer(
          (at) => ({ kind: 'light', light: drafts.light, at }),
          (scene, at) => drafts.placeLight(scene, at),
          (made) => board.selectLight(made),
        );
      case 'area':
        return this.#areaTool();
      case 'fog':
        return this.#fogTool();
      case 'noise':
        return this.#placer(squareSketch, (scene, at) => drafts.makeNoise(scene, at));
      case 'party':
        return this.#placer(squareSketch, (scene, at) => {
          return { type: 'bring-party', scene, to: squareAt(at) };
        });
    }
  }

  #areaTool(): Tool {
    const { board, drafts, outline } = this;
    const place = (shape: Shape, pointer: Pointer) => {
      const select = (made: Handle) => board.selectArea(made);
      void this.#put(pointer, (scene) => drafts.placeArea(scene, shape), select);
    };
    if (outline === 'polygon') return new PolygonTool(board, place);
    return new SpanTool(board, outline, place);
  }

  /** It stays in hand, since one stroke is seldom the last. */
  #fogTool(): Tool {
    const { board, drafts, fogOutline } = this;
    const paint = (shape: Shape | FogShape) => {
      if (shape.type !== 'circle') this.paintFog(shape);
    };
    if (fogOutline === 'brush') return new BrushTool(board, drafts.fog, paint);
    if (fogOutline === 'polygon') return new PolygonTool(board, paint, fogCornerParts);
    return new SpanTool(board, fogOutline, paint);
  }

  #placer(
    sketch: (at: Spot) => Sketch,
    command: (scene: Handle, at: Spot) => Command,
    select?: (made: Handle) => void,
  ): Tool {
    return new PlaceTool(this.board, {
      sketch,
      place: (pointer) => void this.#put(pointer, (scene) => command(scene, pointer.at), select),
    });
  }

  /** The tool is put away once it has placed something, unless Shift is held. */
  async #put(
    { shift }: Pointer,
    command: (scene: Handle) => Command,
    select?: (made: Handle) => void,
  ): Promise<void> {
    const { tool, board } = this;
    const { scene } = board.session.store;
    const done = scene === undefined ? undefined : await board.session.send(command(scene));
    if (done?.made !== undefined) select?.(done.made);
    if (done && !shift && this.tool === tool) this.take('select');
  }
}

import { drawTool } from '../drawings/draw-tools';
import { Pen, type Nib } from '../drawings/pen.svelte';
import { actOf, Aiming, type Plan } from '../fight/aiming.svelte';
import { Furnishing } from '../fixtures/furnishing.svelte';
import type { Act, FogShape, Handle, Offer } from '../protocol/generated';
import { pointAt, type Spot } from '../protocol/geometry';
import type { Shape } from '../protocol/shapes';
import { Measuring } from '../signals/measuring.svelte';
import { RulerTool } from '../signals/ruler-tool';
import { stageSquare } from '../stage/cast';
import { AimTool } from './aim-tool';
import type { Board } from './board.svelte';
import type { ToolName } from './catalogue';
import { Clipboard } from './clipboard.svelte';
import { dmTool } from './dm-tools';
import { Drafts } from './drafts.svelte';
import { PlaceTool, squareSketch } from './place-tool';
import { SelectTool } from './select-tool';
import { idleTool, type Pointer, type Tool } from './tool';

/** The tool in hand. Each is made afresh when it is taken, so none keeps half a gesture. */
export class Toolbox {
  name = $state<ToolName | 'aim' | 'carry' | 'heading'>('select');
  /** What the area tool draws. */
  outline = $state<Shape['type']>('rectangle');
  /** What the fog tool draws. */
  fogOutline = $state<FogShape['type']>('brush');
  /** These two stand in for Shift: the tool stays in hand, and a ping pulls every view. */
  several = $state(false);
  pulling = $state(false);
  aiming = $state.raw<Aiming>();
  /** The name of what is on its way from the library. */
  carried = $state('');
  readonly drafts = new Drafts(() => this.board.session.store.isSimple);
  readonly pen = new Pen();
  readonly measuring: Measuring;
  readonly clipboard: Clipboard;
  readonly furnishing: Furnishing;
  tool: Tool;

  constructor(private readonly board: Board) {
    this.measuring = new Measuring(board.session);
    this.clipboard = new Clipboard(board);
    this.furnishing = new Furnishing(board);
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

  /** A click on a creature's portrait, where there is no map. A tap waits to be confirmed. */
  pick(creature: Handle, { touch = false } = {}): void {
    const { aiming } = this;
    if (!aiming) return this.board.select([creature]);
    if (!aiming.namesTargets) return;
    if (touch && aiming.mostTargets === 1) aiming.chosen = [];
    const outcome = aiming.name(creature, touch);
    if (outcome) void this.finish(outcome.act);
  }

  carry(name: string, putDown: (at: Spot) => void): void {
    const place = ({ at, shift }: Pointer) => {
      putDown(at);
      if (!shift && !this.several) this.take('select');
    };
    this.carried = name;
    this.#hold('carry', new PlaceTool(this.board, { sketch: squareSketch, place }));
  }

  /** The next click on the map is where the party is bound. */
  pickHeading(): void {
    const { board } = this;
    const place = ({ at }: Pointer) => {
      const { scene } = board.session.store;
      if (scene !== undefined) board.course.heading = { scene, toward: pointAt(board.onMap(at)) };
      this.take('select');
    };
    this.#hold(
      'heading',
      new PlaceTool(board, { sketch: (at) => ({ kind: 'heading', at }), place }),
    );
  }

  drawAs(outline: Shape['type']): void {
    this.outline = outline;
    this.take('area');
  }

  paintAs(outline: FogShape['type']): void {
    this.fogOutline = outline;
    this.take('fog');
  }

  dip(nib: Nib): void {
    this.pen.nib = nib;
    this.take('draw');
  }

  /** Without a shape, it paints the whole map. */
  paintFog(shape?: FogShape, reveal?: boolean): void {
    const { session } = this.board;
    const { scene } = session.store;
    if (scene !== undefined) void session.send(this.drafts.paintFog(scene, shape, reveal));
  }

  /** Sends the action, as one for them all, or waits for it to be aimed. */
  act(creatures: Handle[], offer: Offer, plan: Plan = {}): void {
    const { board } = this;
    const act = actOf(creatures, offer, plan);
    if (!offer.aim || offer.aim === 'offer') return void board.actions.send(act);
    const aiming = new Aiming(board, creatures, offer, plan);
    if (board.form === 'stage' && !aiming.namesTargets) {
      return void board.actions.send({ ...act, square: stageSquare });
    }
    this.#hold('aim', new AimTool(aiming, (aimed) => void this.finish(aimed)), aiming);
  }

  /** Ends the aiming. A weapon stays in hand while there is another attack and its target stands. */
  async finish(act?: Act): Promise<void> {
    const { aiming, board } = this;
    this.take('select');
    const { tool } = this;
    if (!act || !(await board.actions.send(act)) || aiming?.offer.cost !== 'attack') return;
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
    this.board.sketch = this.board.dialog = undefined;
    if (name !== this.name) this.several = this.pulling = false;
    this.name = name;
    this.tool = tool;
    this.aiming = aiming;
  }

  #make(name: ToolName): Tool {
    const { board } = this;
    switch (name) {
      case 'select':
        return new SelectTool(board);
      case 'build':
        return idleTool;
      case 'ruler':
        return new RulerTool(board, this.measuring);
      case 'draw':
        return drawTool(board, this.pen);
      case 'ping':
        return new PlaceTool(board, {
          place: ({ at, shift }) => {
            board.signals.ping(board.onMap(at), shift || this.pulling);
            this.take('select');
          },
        });
      default:
        return dmTool(this, board, name);
    }
  }
}

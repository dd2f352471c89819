import type { Command, CreatureEdit, Handle, LightDraft, Side } from '../protocol/generated';
import { pointAt, squareAt, type Spot } from '../protocol/geometry';
import type { Board, Sketch } from './board.svelte';
import { PlaceTool } from './place-tool';
import { SelectTool } from './select-tool';
import type { Tool } from './tool';

export type ToolName = 'select' | 'creature' | 'light' | 'party';
export type CreatureFields = Required<CreatureEdit>;
export type LightFields = Omit<LightDraft, 'at'>;

const stock: Record<Side, Pick<CreatureFields, 'name' | 'icon'>> = {
  party: { name: 'Hero', icon: 'swordman' },
  ally: { name: 'Guard', icon: 'visored-helm' },
  neutral: { name: 'Stranger', icon: 'hooded-figure' },
  enemy: { name: 'Goblin', icon: 'goblin-head' },
};

const squareSketch = (at: Spot): Sketch => ({ kind: 'square', at: squareAt(at) });

/** The tools, which of them is in hand, and what the placing ones put down. */
export class Toolbox {
  name = $state<ToolName>('select');
  light = $state.raw<LightFields>({ bright: 20, dim: 20, color: '#ffb45c' });
  creature = $state.raw<CreatureFields>({
    ...stock.enemy,
    side: 'enemy',
    size: 'medium',
    elevation: 0,
    senses: {},
    stealth: 0,
    perception: 0,
    light: '',
    veiled: false,
  });
  readonly #tools: Record<ToolName, Tool>;

  constructor(private readonly board: Board) {
    this.#tools = {
      select: new SelectTool(board),
      creature: this.#placer(
        squareSketch,
        (scene, at) => ({
          type: 'place-creature',
          scene,
          at: squareAt(at),
          details: this.creature,
        }),
        (made) => board.select([made]),
      ),
      light: this.#placer(
        (at) => ({ kind: 'light', light: this.light, at }),
        (scene, at) => ({ type: 'place-light', scene, light: { ...this.light, at: pointAt(at) } }),
        (made) => board.selectLight(made),
      ),
      party: this.#placer(squareSketch, (scene, at) => {
        return { type: 'bring-party', scene, to: squareAt(at) };
      }),
    };
  }

  get tool(): Tool {
    return this.#tools[this.name];
  }

  take(name: ToolName): void {
    this.tool.cancel();
    this.name = name;
  }

  /** The name and the icon follow the side, until the DM picks their own. */
  editCreature(edit: CreatureEdit): void {
    const { name, icon, side } = this.creature;
    const [was, now] = [stock[side], stock[edit.side ?? side]];
    this.creature = {
      ...this.creature,
      name: name === was.name ? now.name : name,
      icon: icon === was.icon ? now.icon : icon,
      ...edit,
    };
  }

  /** The tool is put away once it has placed something, unless Shift is held. */
  #placer(
    sketch: (at: Spot) => Sketch,
    command: (scene: Handle, at: Spot) => Command,
    select?: (made: Handle) => void,
  ): Tool {
    const { session } = this.board;
    return new PlaceTool(this.board, {
      sketch,
      place: async ({ at, shift }) => {
        if (session.store.scene === undefined) return;
        const done = await session.send(command(session.store.scene, at));
        if (done?.made !== undefined) select?.(done.made);
        if (done && !shift) this.take('select');
      },
    });
  }
}

import type * as wire from '../protocol/generated';
import { pointAt, squareAt, type Spot } from '../protocol/geometry';
import type { Shape } from '../protocol/shapes';

export type CreatureFields = Required<Omit<wire.CreatureEdit, 'hiding'>> & { hiding?: number };
export type LightFields = Omit<wire.LightDraft, 'at'>;
export type AreaFields = Omit<wire.AreaDraft, 'shape'>;

/** The width of a cone that is none. */
export const allRound = 360;

const stock: Record<wire.Side, Pick<CreatureFields, 'name' | 'icon'>> = {
  party: { name: 'Hero', icon: 'swordman' },
  ally: { name: 'Guard', icon: 'visored-helm' },
  neutral: { name: 'Stranger', icon: 'hooded-figure' },
  enemy: { name: 'Goblin', icon: 'goblin-head' },
};

/** What the DM will put down next, and the commands that do it. */
export class Drafts {
  light = $state.raw<LightFields>({ bright: 20, dim: 20, color: '#ffb45c' });
  area = $state.raw<AreaFields>({ kind: 'fog' });
  noise = $state<{ volume: wire.Volume; text: string }>({ volume: 'normal', text: '' });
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
    conditions: [],
    traits: [],
    languages: ['common'],
    silent: false,
    facing: 0,
  });

  /** The name and the icon follow the side, until the DM picks their own. */
  editCreature(edit: wire.CreatureEdit): void {
    const { name, icon, side } = this.creature;
    const [was, now] = [stock[side], stock[edit.side ?? side]];
    this.creature = {
      ...this.creature,
      name: name === was.name ? now.name : name,
      icon: icon === was.icon ? now.icon : icon,
      ...edit,
    };
  }

  placeCreature(scene: wire.Handle, at: Spot): wire.Command {
    return { type: 'place-creature', scene, at: squareAt(at), details: this.creature };
  }

  placeLight(scene: wire.Handle, at: Spot): wire.Command {
    const cone = this.light.cone?.width === allRound ? undefined : this.light.cone;
    return { type: 'place-light', scene, light: { ...this.light, cone, at: pointAt(at) } };
  }

  placeArea(scene: wire.Handle, shape: Shape): wire.Command {
    const { kind, height, depth, illusory } = this.area;
    const area = {
      kind,
      shape,
      illusory,
      height: height || undefined,
      depth: kind === 'mist' ? depth : undefined,
    };
    return { type: 'place-area', scene, area };
  }

  makeNoise(scene: wire.Handle, at: Spot): wire.Command {
    const { volume, text } = this.noise;
    return { type: 'make-noise', scene, at: squareAt(at), volume, text: text.trim() || undefined };
  }
}

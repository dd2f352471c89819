import type * as wire from '../protocol/generated';
import { pointAt, squareAt, type Spot } from '../protocol/geometry';
import type { Shape } from '../protocol/shapes';
import { isGround } from '../protocol/words';
import { modifierOf } from '../sheet/words';

type Unset = 'auras' | 'hiding' | 'disguise' | 'levels' | 'pursuit';
export type CreatureFields = Required<Omit<wire.CreatureEdit, Unset>> &
  Pick<wire.CreatureEdit, Unset>;
export type LightFields = Omit<wire.LightDraft, 'at'>;
export type AreaFields = Omit<wire.AreaDraft, 'shape'>;

export interface FogFields {
  reveal: boolean;
  /** Of the brush. */
  radius: wire.Feet;
  /** Whose fog changes. With none chosen, everyone's. */
  creatures: wire.Handle[];
}

/** The width of a cone that is none. */
export const allRound = 360;

const stock: Record<wire.Side, Pick<CreatureFields, 'name' | 'icon'>> = {
  party: { name: 'Hero', icon: 'swordman' },
  ally: { name: 'Guard', icon: 'visored-helm' },
  neutral: { name: 'Stranger', icon: 'hooded-figure' },
  enemy: { name: 'Goblin', icon: 'goblin-head' },
};

/** Its Stealth and Perception follow from its abilities, until they are chosen. */
type Model = Omit<CreatureFields, 'stealth' | 'perception'> & { statistics: wire.Statistics };

function stockCreature(side: wire.Side): Model {
  return {
    ...stock[side],
    side,
    size: 'medium',
    elevation: 0,
    senses: {},
    statistics: {},
    light: '',
    veiled: false,
    conditions: [],
    traits: [],
    languages: ['common'],
    silent: false,
    facing: 0,
    shown_name: '',
    object: false,
    idle: true,
    alone: false,
  };
}

/** What the DM will put down next, and the commands that do it. */
export class Drafts {
  light = $state.raw<LightFields>({ bright: 20, dim: 20, color: '#ffb45c' });
  area = $state.raw<AreaFields>({ kind: 'fog' });
  noise = $state<{ volume: wire.Volume; text: string }>({ volume: 'normal', text: '' });
  fog = $state<FogFields>({ reveal: true, radius: 10, creatures: [] });
  #model = $state.raw(stockCreature('enemy'));
  #chosen = $state.raw<wire.CreatureEdit & Partial<Model>>({});

  constructor(private readonly inSimpleScene: () => boolean) {}

  get creature(): CreatureFields {
    const bonus = (ability: wire.Ability) => modifierOf(this.statistics, ability);
    return { stealth: bonus('dexterity'), perception: bonus('wisdom'), ...this.#draft };
  }

  get statistics(): wire.Statistics {
    return this.#draft.statistics;
  }

  /** It brings nothing into a simple scene that the sheet there has no field for. */
  get #draft(): Model {
    const creature = { ...this.#model, ...this.#chosen };
    return this.inSimpleScene() ? { ...creature, hiding: undefined, silent: false } : creature;
  }

  /** A change of side keeps only what was chosen for this creature. */
  editCreature(edit: wire.CreatureEdit): void {
    if (edit.side && edit.side !== this.creature.side) this.#model = stockCreature(edit.side);
    this.#chosen = { ...this.#chosen, ...edit };
  }

  editStatistics(changed: wire.Statistics): void {
    this.#chosen = { ...this.#chosen, statistics: { ...this.statistics, ...changed } };
  }

  /** Monsters come in packs, so the next is like the last. No two heroes are alike. */
  nextCreature(): void {
    this.#model = this.creature.side === 'party' ? stockCreature('party') : this.#draft;
    this.#chosen = {};
  }

  placeCreature(scene: wire.Handle, at: Spot): wire.Command {
    const { statistics, ...details } = this.#draft;
    const block = { name: details.name, icon: details.icon, size: details.size, statistics };
    return { type: 'place-creature', scene, at: squareAt(at), details, block };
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
      illusory: isGround(kind) ? undefined : illusory,
      height: (kind === 'pit' || !isGround(kind)) && height ? height : undefined,
      depth: kind === 'mist' ? depth : undefined,
    };
    return { type: 'place-area', scene, area };
  }

  /** Without a shape, it paints the whole map. */
  paintFog(scene: wire.Handle, shape?: wire.FogShape, reveal = this.fog.reveal): wire.Command {
    const creatures = this.fog.creatures.length > 0 ? [...this.fog.creatures] : undefined;
    return { type: 'paint-fog', scene, reveal, shape, creatures };
  }

  makeNoise(scene: wire.Handle, at: Spot): wire.Command {
    const { volume, text } = this.noise;
    return { type: 'make-noise', scene, at: squareAt(at), volume, text: text.trim() || undefined };
  }
}

import type { Act, Handle, Offer, Place, Power, Ruling, Square } from '../protocol/generated';
import {
  centreOf,
  cornerAround,
  feetPerSquare,
  pointAt,
  same,
  squareAt,
  type Spot,
} from '../protocol/geometry';
import { snapped } from '../protocol/shapes';
import type { Board } from '../tools/board.svelte';
import { creatureAt } from '../tools/things';

/** What is settled about an action before it is aimed. */
export interface Plan extends Pick<Act, 'level' | 'choice' | 'text'> {
  /** Says where an area's centre may lie. */
  power?: Power;
}

type Aim = Pick<Act, 'square' | 'target' | 'more_targets' | 'point'>;

/** Finer than this, turning a cone would ask the server for much and show nothing new. */
const partsOfSquare = 4;
/** The server takes no more in one command. */
const mostVictims = 100;

export function squaresBeside({ at: { x, y }, span }: Place): Square[] {
  return Array.from({ length: span }, (_, along) => [
    { x: x + along, y: y - 1 },
    { x: x + span, y: y + along },
    { x: x + along, y: y + span },
    { x: x - 1, y: y + along },
  ]).flat();
}

/** An area that is put down keeps to the grid. One that starts at its user only points. */
function snappedFor(power: Power | undefined, at: Spot): Spot {
  if (!power) return snapped(at);
  const { figure, size = feetPerSquare } = power.area ?? {};
  if (figure === 'sphere' || figure === 'cylinder') return snapped(at);
  if (figure === 'cone' || !(power.range ?? power.reach)) return snapped(at, partsOfSquare);
  if (figure !== 'line' && (size / feetPerSquare) % 2 === 0) return snapped(at);
  return centreOf({ at: squareAt(at), span: 1 });
}

export function actOf([creature = 0, ...others]: Handle[], offer: Offer, plan: Plan): Act {
  const { level, choice, text } = plan;
  const group = others.length > 0 ? others : undefined;
  return { type: 'act', creature, action: offer.action, group, level, choice, text };
}

/** An action that waits for its targets, its square or its point. */
export class Aiming {
  /** Where the pointer is. */
  at = $state.raw<Spot>();
  /** The targets so far, of an offer that has several. */
  chosen = $state.raw<Handle[]>([]);
  /** A finger aims it, so it waits to be confirmed. */
  byTouch = $state(false);
  level = $state<number>();
  ruling = $state.raw<Ruling>({});

  constructor(
    private readonly board: Board,
    readonly creatures: Handle[],
    readonly offer: Offer,
    readonly plan: Plan,
  ) {
    this.level = plan.level ?? offer.slots?.[0]?.level;
  }

  get place(): Place | undefined {
    return this.board.view.tokens[this.creatures[0] ?? 0]?.place;
  }

  get namesTargets(): boolean {
    return this.offer.aim === 'target' || this.offer.aim === 'foe' || this.namesVictims;
  }

  /** On a stage an area lies nowhere, so its user says whom it catches. */
  get namesVictims(): boolean {
    return this.offer.aim === 'point' && this.board.form === 'stage';
  }

  get mostTargets(): number {
    if (this.namesVictims) return mostVictims;
    const slot = this.offer.slots?.find(({ level }) => level === this.level);
    return slot?.targets ?? this.offer.targets ?? 1;
  }

  /** The creature or marker under the pointer, if the action takes one. */
  get pointedAt(): Handle | undefined {
    const { board, at } = this;
    if (!this.namesTargets) return undefined;
    return (board.form === 'stage' ? board.hovered : at && creatureAt(board.view, at))?.handle;
  }

  /** What a click would come to, where the pointer is. */
  get prospect(): Act | undefined {
    const { chosen, pointedAt } = this;
    const repeats = !this.offer.darts && chosen.some((target) => target === pointedAt);
    if (pointedAt !== undefined && !repeats) return this.against([...chosen, pointedAt]);
    if (chosen.length > 0) return this.against(chosen);
    const aim = this.board.form === 'stage' ? undefined : this.at && this.#ground(this.at);
    return aim && this.#act(aim);
  }

  against(targets: Handle[]): Act {
    const [target, ...more] = targets.slice(0, this.mostTargets);
    return this.#act({ target, more_targets: more.length > 0 ? more : undefined });
  }

  /** Nobody attacks themselves. */
  isOwn(target: Handle): boolean {
    return this.offer.aim === 'foe' && this.creatures.includes(target);
  }

  /**
   * Names a target, or takes back one that cannot be named twice. There is an outcome once it is
   * called off, or has all its targets and `waits` for no confirmation.
   */
  name(target: Handle, waits = false): { act?: Act } | undefined {
    const { chosen, mostTargets } = this;
    if (this.isOwn(target)) return waits ? undefined : {};
    const takesBack = !this.offer.darts && chosen.includes(target);
    this.chosen = takesBack
      ? chosen.filter((each) => each !== target)
      : [...chosen, target].slice(-mostTargets);
    const isFull = this.chosen.length >= mostTargets;
    return isFull && !waits ? { act: this.against(this.chosen) } : undefined;
  }

  #act(aim: Aim): Act {
    const ruling = Object.values(this.ruling).some((each) => each !== undefined);
    return {
      ...actOf(this.creatures, this.offer, { ...this.plan, level: this.level }),
      ...aim,
      ruling: ruling ? this.ruling : undefined,
    };
  }

  #ground(at: Spot): Aim | undefined {
    const square = cornerAround(at, this.offer.span ?? 1);
    switch (this.offer.aim) {
      case 'point':
        return { point: pointAt(this.board.onMap(snappedFor(this.plan.power, at))) };
      case 'square':
      case 'foe':
        return { square };
      case 'square-beside': {
        const beside = this.place ? squaresBeside(this.place) : [];
        return beside.some((each) => same(each, square)) ? { square } : undefined;
      }
      default:
        return undefined;
    }
  }
}

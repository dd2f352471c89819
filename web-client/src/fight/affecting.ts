import type * as wire from '../protocol/generated';

export const amounts = { damage: 'Damage', healing: 'Healing', temporary: 'Temporary hit points' };

/** The DM's form, where whatever is not wanted is left empty. */
export interface AffectFields {
  as: keyof typeof amounts;
  amount: string;
  type: wire.DamageType | '';
  conditions: string[];
  /** Levels gained, or lost if it is below 0. */
  exhaustion: number;
  save: wire.Ability | '';
  dc: number;
  halves: boolean;
  magical: boolean;
  name: string;
  rounds: number | null;
  saveEnds: boolean;
  change: 'advantage' | 'disadvantage' | 'bonus' | '';
  matter: wire.Matter;
  bonus: string;
  movingDamage: string;
  movingType: wire.DamageType | '';
  endsOnMoving: boolean;
  /** The spell that it ends with. */
  casting: { source: wire.Handle; spell: string; name: string } | null;
}

export const blankFields = (): AffectFields => ({
  as: 'damage',
  amount: '',
  type: '',
  conditions: [],
  exhaustion: 0,
  save: '',
  dc: 13,
  halves: true,
  magical: false,
  name: '',
  rounds: null,
  saveEnds: false,
  change: '',
  matter: 'attack',
  bonus: '',
  movingDamage: '',
  movingType: '',
  endsOnMoving: true,
  casting: null,
});

function modifiersOf({ change, matter, bonus }: AffectFields): wire.Modifiers | undefined {
  if (!change) return undefined;
  return change === 'bonus' ? { bonuses: { [matter]: bonus } } : { [change]: [matter] };
}

/** Conditions stay until they are removed, unless something is said of how they end. */
function influenceOf(fields: AffectFields, labels: wire.Term[]): wire.Influence | undefined {
  const { conditions, rounds, casting } = fields;
  const saveEnds = fields.saveEnds && fields.save !== '';
  const modifiers = modifiersOf(fields);
  const name = fields.name.trim();
  const formula = fields.movingDamage.trim();
  if (!name && rounds === null && !casting && !saveEnds && !modifiers && !formula) return undefined;
  const condition = labels.find(({ id }) => id === conditions[0])?.label;
  return {
    name: name || (casting?.name ?? condition ?? 'An effect'),
    conditions,
    modifiers,
    rounds: rounds ?? undefined,
    tick: 'own-turn-ends',
    save_ends: saveEnds,
    moving_damage: formula ? { formula, type: fields.movingType || undefined } : undefined,
    ends_when: formula && fields.endsOnMoving ? ['moves'] : undefined,
  };
}

export function affectOf(
  creatures: wire.Handle[],
  fields: AffectFields,
  labels: wire.Term[],
): wire.Affect {
  const { as, type, save, dc, halves, casting } = fields;
  const formula = fields.amount.trim() || undefined;
  const influence = influenceOf(fields, labels);
  return {
    type: 'affect',
    creatures,
    impact: {
      damage: as === 'damage' && formula ? [{ formula, type: type || undefined }] : undefined,
      healing: as === 'healing' ? formula : undefined,
      temporary_hit_points: as === 'temporary' ? formula : undefined,
      conditions: influence ? undefined : fields.conditions,
      exhaustion: fields.exhaustion || undefined,
      influence,
    },
    save: save ? { ability: save, dc, halves } : undefined,
    magical: fields.magical || casting !== null,
    source: casting?.source,
    spell: casting?.spell,
  };
}

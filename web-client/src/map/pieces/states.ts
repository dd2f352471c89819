import { conditionGlyph, type GlyphName } from '../../icons/names';
import type { ConditionInfo, Token } from '../../protocol/generated';
import { borneBy } from '../../rules/conditions';

export interface State {
  word: string;
  glyph: GlyphName;
  level?: number;
}

/** What a token's badges and label say of it, the most telling first. */
export function statesOf(token: Token, known: ConditionInfo[]): State[] {
  const { sheet, influences = [], peeking, object, side, holder } = token;
  const conditions = borneBy(token, known).filter(({ info }) => info);
  const ids = conditions.map(({ id }) => id);
  const when = (holds: unknown, word: string, glyph: GlyphName) => (holds ? [{ word, glyph }] : []);
  if (ids.includes('dead'))
    return [
      ...when(sheet?.veiled, 'veiled', 'sight-disabled'),
      ...when(true, 'dead', conditionGlyph('dead')),
    ];
  return [
    ...when(sheet?.veiled, 'veiled', 'sight-disabled'),
    ...when(sheet?.hiding !== undefined, 'hiding', 'domino-mask'),
    ...when(sheet?.disguise, 'disguised', 'drama-masks'),
    ...when(side !== 'party' && holder !== undefined, 'handed over', 'hand'),
    ...when(sheet?.alone, 'gone off alone', 'walk'),
    ...conditions.map(({ id, level }) => ({ word: id, glyph: conditionGlyph(id), level })),
    ...influences.flatMap((name) => when(!ids.includes(name.toLowerCase()), name, 'aura')),
    ...when(sheet?.concentration, `concentrating on ${sheet?.concentration}`, 'concentration-orb'),
    ...when(peeking, 'peeking', 'semi-closed-eye'),
    ...when(sheet?.silent, 'silent', 'silence'),
    ...when(sheet?.light, 'carrying a light', 'flame'),
    ...when(sheet?.idle && !object, 'idle', 'night-sleep'),
  ];
}

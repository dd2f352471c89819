import { conditionsOf } from '../../fight/turns';
import { conditionGlyph, type GlyphName } from '../../icons/names';
import type { Token } from '../../protocol/generated';

export interface State {
  word: string;
  glyph: GlyphName;
}

/** What a token's badges and label say of it, the most telling first. */
export function statesOf(token: Token): State[] {
  const { sheet, influences = [], peeking, object, side, holder } = token;
  const ids = conditionsOf(token);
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
    ...ids.map((id) => ({ word: id, glyph: conditionGlyph(id) })),
    ...influences.flatMap((name) => when(!ids.includes(name.toLowerCase()), name, 'aura')),
    ...when(sheet?.concentration, `concentrating on ${sheet?.concentration}`, 'concentration-orb'),
    ...when(peeking, 'peeking', 'semi-closed-eye'),
    ...when(sheet?.silent, 'silent', 'silence'),
    ...when(sheet?.light, 'carrying a light', 'flame'),
    ...when(sheet?.idle && !object, 'idle', 'night-sleep'),
  ];
}

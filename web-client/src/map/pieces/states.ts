import { conditionGlyph, type GlyphName } from '../../icons/names';
import type { Token } from '../../protocol/generated';

export interface State {
  word: string;
  glyph: GlyphName;
}

/** What a token's badges and label say of it, the most telling first. */
export function statesOf({ sheet, conditions, peeking, object, side, holder }: Token): State[] {
  const when = (holds: unknown, word: string, glyph: GlyphName) => (holds ? [{ word, glyph }] : []);
  return [
    ...when(sheet?.veiled, 'veiled', 'sight-disabled'),
    ...when(sheet?.hiding !== undefined, 'hiding', 'domino-mask'),
    ...when(sheet?.disguise, 'disguised', 'drama-masks'),
    ...when(side !== 'party' && holder !== undefined, 'handed over', 'hand'),
    ...when(sheet?.alone, 'gone off alone', 'walk'),
    ...(sheet?.conditions ?? conditions ?? []).map((id) => ({
      word: id,
      glyph: conditionGlyph(id),
    })),
    ...when(peeking, 'peeking', 'semi-closed-eye'),
    ...when(sheet?.silent, 'silent', 'silence'),
    ...when(sheet?.light, 'carrying a light', 'flame'),
    ...when(sheet?.idle && !object, 'idle', 'night-sleep'),
  ];
}

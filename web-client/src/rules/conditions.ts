import { conditionsOf } from '../fight/turns';
import type { ConditionInfo, Token } from '../protocol/generated';
import { spelledOut } from '../protocol/words';

/** A condition as one creature has it. */
export interface Borne {
  id: string;
  label: string;
  /** Absent while it is dormant: the creature has kept it from rules that the table has left. */
  info?: ConditionInfo;
  level?: number;
}

export function borne(
  ids: string[],
  known: ConditionInfo[],
  levels: Token['levels'] = {},
): Borne[] {
  return ids.map((id) => {
    const info = known.find((each) => each.id === id);
    const level = info?.levels ? levels[id] : undefined;
    return { id, label: info?.label ?? spelledOut(id), info, level };
  });
}

export const borneBy = (token: Token, known: ConditionInfo[]): Borne[] =>
  borne(conditionsOf(token), known, token.levels);

/** The levels that it can be set to. One that stacks takes one more once it is at its top. */
export function levelsOpenTo({ info, level }: Borne): { level: number; label: string }[] {
  if (!info?.levels || level === undefined) return [];
  const all = Array.from({ length: info.levels }, (_, below) => below + 1);
  const beyond =
    info.stacks && level === info.levels ? [{ level: level + 1, label: 'One more' }] : [];
  return [...all.map((level) => ({ level, label: String(level) })), ...beyond];
}

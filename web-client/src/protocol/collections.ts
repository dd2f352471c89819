/** A keyed collection's entries, with the keys as the numbers that commands take. */
export function numbered<Entry>(collection: Record<string, Entry>): [number, Entry][] {
  return Object.entries(collection).map(([key, entry]) => [Number(key), entry]);
}

/** The keys whose entries differ. Views share every entry that a beat left alone. */
export function changedKeys<Entry>(
  before: Record<string, Entry>,
  after: Record<string, Entry>,
): string[] {
  if (before === after) return [];
  return Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);
}

/** The highest key, such as the number of a log's last line. It is 0 while there is none. */
export const lastKey = (collection: Record<string, unknown>): number =>
  Number(Object.keys(collection).at(-1) ?? 0);

export function toggled<Member>(set: Member[] = [], member: Member): Member[] {
  return set.includes(member) ? set.filter((each) => each !== member) : [...set, member];
}

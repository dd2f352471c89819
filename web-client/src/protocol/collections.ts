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

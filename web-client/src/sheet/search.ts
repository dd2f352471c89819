const folded = (text: string) =>
  text
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();

/** Those whose words hold every word of the query. Names that start with it come first. */
export function search<Entry extends { name: string }>(
  entries: Entry[],
  query: string,
  wordsOf: (entry: Entry) => string = () => '',
): Entry[] {
  const sought = folded(query).trim();
  const rank = ({ name }: Entry) => {
    return [
      folded(name) === sought,
      folded(name).startsWith(sought),
      folded(name).includes(sought),
      true,
    ].indexOf(true);
  };
  return entries
    .filter((entry) => {
      const words = folded(`${entry.name} ${wordsOf(entry)}`);
      return sought.split(/\s+/).every((word) => words.includes(word));
    })
    .sort((a, b) => rank(a) - rank(b));
}

// How well a query fits. It is matched by the starts of words, in any order.

import { memoised } from '../store/memoised';

export interface Searchable {
  name: string;
  group: string;
  /** Further words that it is known by. */
  tags?: string;
  text: string;
}

/** Folds case, accents and the spellings that differ across the Atlantic. */
function wordsOf(text: string): string[] {
  const folded = text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/ou/g, 'o')
    .replace(/ll/g, 'l')
    .replace(/([iy])z/g, '$1s');
  return folded.match(/\d+\/\d+|[\p{L}\d]+/gu) ?? [];
}

/** Each word has a space on both sides, so that `includes` can find a start or a whole. */
const spaced = (words: string[]) => ` ${words.join(' ')} `;

/** A number is sought whole: level 1 is not level 10. */
const startOf = (word: string) => (/^[\d/]+$/.test(word) ? ` ${word} ` : ` ${word}`);
const singular = (word: string) => word.replace(/(.{3}[^s])s$/, '$1');
const stem = (word: string) => word.replace(/^(.{3,}?)(ing|ed|es|e|s)$/, '$1');

type Index = Record<'name' | 'labels' | 'all', string>;

const indexOf = memoised((entry: Searchable): Index => {
  const name = spaced(wordsOf(entry.name));
  const labels = name + spaced(wordsOf(`${entry.group} ${entry.tags ?? ''}`));
  return { name, labels, all: labels + spaced(wordsOf(entry.text)) };
});

const hasAll = (within: string, parts: string[]) => parts.every((part) => within.includes(part));

/** The ways to fit, from the best down. */
function fitsOf(words: string[]): ((index: Index) => boolean)[] {
  const phrase = spaced(words);
  const starts = words.map((word) => startOf(singular(word)));
  const stems = words.map((word) => startOf(stem(word)));
  return [
    ({ name }) => name === phrase,
    ({ name }) => name.startsWith(phrase.trimEnd()),
    ({ name }) => hasAll(name, starts),
    ({ name }) => hasAll(name, stems),
    ({ name }) => phrase.length > 5 && hasAll(name, words),
    ({ labels }) => labels.includes(phrase),
    ({ labels }) => hasAll(labels, starts),
    ({ all }) => all.includes(phrase),
    ({ all }) => hasAll(all, starts),
  ];
}

/** Those that fit, the best first. Equals keep their order. */
export function ranked<Each extends Searchable>(entries: Each[], query: string): Each[] {
  const words = wordsOf(query);
  if (words.length === 0) return [];
  const fits = fitsOf(words);
  return entries
    .map((entry) => ({ entry, rank: fits.findIndex((fit) => fit(indexOf(entry))) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}

const wordsBeforeMatch = 2;

/** Why it was found, if its name and labels do not show that: its text from about the match. */
export function excerptOf(entry: Searchable, query: string): string | undefined {
  const { labels } = indexOf(entry);
  const starts = wordsOf(query).map((word) => startOf(singular(word)));
  const sought = starts.find((start) => !labels.includes(start));
  if (sought === undefined) return undefined;
  for (const line of entry.text.split('\n')) {
    const bare = line.replace(/^[-#|\s]+|[|\s]+$|\*/g, '').replaceAll('|', '·');
    const words = bare.split(/\s+/);
    const at = words.findIndex((word) => spaced(wordsOf(word)).includes(sought));
    if (at < 0) continue;
    const from = Math.max(0, at - wordsBeforeMatch);
    return (from > 0 ? '…' : '') + words.slice(from).join(' ');
  }
  return undefined;
}

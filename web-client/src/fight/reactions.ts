import type { Handle, PromptLine } from '../protocol/generated';

/** What one creature may do about a card. It takes one of its options at most. */
export interface Reaction {
  creature: Handle;
  text: string;
  /** The labels are empty where there is only one. */
  options: { line: number; label: string }[];
}

/** Says once what a creature's lines begin with alike, and keeps the rest of each as an option. */
export function reactionsOf(lines: PromptLine[]): Reaction[] {
  return [...new Set(lines.map(({ creature }) => creature))].map((creature) => {
    const own = lines.flatMap((each, line) => {
      return each.creature === creature ? [{ line, words: each.text.split(' ') }] : [];
    });
    const first = own[0]?.words ?? [];
    const parting = first.findIndex((word, at) => own.some(({ words }) => words[at] !== word));
    const shared = parting < 0 ? first.length : parting;
    return {
      creature,
      text: first.slice(0, shared).join(' '),
      options: own.map(({ line, words }) => {
        return { line, label: words.slice(shared).join(' ').replace(/\?$/, '') };
      }),
    };
  });
}

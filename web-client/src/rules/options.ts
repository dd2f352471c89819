import type { OptionInfo, OptionValue } from '../protocol/generated';
import { spelledOut } from '../protocol/words';
import { search } from '../sheet/search';

/** The groups come in the order of their first entries. */
export function byGroup<Entry extends { group: string }>(entries: Entry[]): [string, Entry[]][] {
  const groups = new Set(entries.map(({ group }) => group));
  return [...groups].map((name) => [name, entries.filter(({ group }) => group === name)]);
}

/** Those that mention every word of the query, in the order that they had. */
export function optionsAbout(options: OptionInfo[], query: string): OptionInfo[] {
  const found = search(options, query, ({ label, group, description, choices, meanings }) => {
    return [label, group, description, ...choices, ...meanings].join(' ');
  });
  return options.filter((option) => found.includes(option));
}

export function valueInWords(value: OptionValue | undefined): string {
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  return spelledOut(String(value));
}

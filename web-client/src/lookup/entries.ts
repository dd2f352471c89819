// All that can be looked up, as one list.

import type { Listing } from '../library/listings';
import type * as wire from '../protocol/generated';
import { byGroup } from '../rules/options';
import { itemSummary, modifiersSummary, priceText } from '../sheet/summaries';
import { spellLevel } from '../sheet/words';
import type { Entry, Shelf } from './palette.svelte';
import { plainRow } from './rolling';

/** What a seat is given. A player has no tables, and is shown no monsters. */
export interface Sources {
  articles?: wire.Article[];
  conditions?: wire.ConditionInfo[];
  rules?: wire.TableRules;
  compendium?: wire.Compendium;
  tables?: wire.RandomTable[];
  monsters?: Listing[];
}

function prose(shelf: Shelf, group: string, id: string, name: string, text: string): Entry {
  return { key: `${group}/${id}`, shelf, group, name, text, page: { kind: 'prose' } };
}

/** A table's file need not put a condition into words. */
function conditionText({ id, text }: wire.ConditionInfo, added: wire.Condition[] = []): string {
  const { modifiers, levels = [] } = added.find((each) => each.id === id) ?? {};
  const byLevel = levels.map((each, below) => `${below + 1}. ${modifiersSummary(each)}`);
  return text ?? (byLevel.join('\n') || modifiersSummary(modifiers));
}

function conditionEntries({ conditions = [], rules }: Sources): Entry[] {
  return conditions
    .map((condition) => {
      const { id, label } = condition;
      const text = conditionText(condition, rules?.conditions);
      return { ...prose('conditions', 'Conditions', id, label, text), condition: id };
    })
    .filter(({ text }) => text)
    .sort(byName);
}

function tableEntry(table: wire.RandomTable): Entry {
  return {
    key: `table/${table.id}`,
    shelf: 'tables',
    group: `Tables: ${table.group?.toLowerCase() ?? 'other'}`,
    name: table.label,
    text: table.rows.map(({ text }) => plainRow(text)).join('\n'),
    tags: 'random roll',
    page: { kind: 'table', table },
  };
}

const gearGroups = ['This table’s gear', 'Weapons', 'Armour', 'Magic items', 'Other gear'] as const;

function gearGroup({ weapon, armour, attunement, flight, charges }: wire.Item) {
  if (attunement ?? flight ?? charges) return 'Magic items';
  return weapon ? 'Weapons' : armour ? 'Armour' : 'Other gear';
}

/** The table's own stand in for any shipped ones of the same names. */
function gearEntries({ compendium, rules }: Sources): Entry[] {
  const own = rules?.items ?? [];
  const shipped = compendium?.items.filter(({ name }) => !own.some((it) => it.name === name)) ?? [];
  const entries = [...own, ...shipped].map((item): Entry => {
    return {
      key: `item/${item.name}`,
      shelf: 'gear',
      group: own.includes(item) ? gearGroups[0] : gearGroup(item),
      name: item.name,
      aside: item.price === undefined ? undefined : priceText(item.price),
      text: `${itemSummary(item)}\n${item.text ?? ''}`,
      tags: 'price cost weight',
      page: { kind: 'item', item },
    };
  });
  return gearGroups.flatMap((name) => entries.filter(({ group }) => group === name).sort(byName));
}

function spellEntry(spell: wire.Spell): Entry {
  const { id, name, level, school, classes = [], ritual, concentration } = spell;
  const tags = ['spell', school, ...classes, ritual && 'ritual', concentration && 'concentration'];
  return {
    key: `spell/${id}`,
    shelf: 'spells',
    group: level ? `${spellLevel(level)} spells` : spellLevel(level),
    name,
    text: spell.text,
    tags: tags.filter(Boolean).join(' '),
    page: { kind: 'spell', spell },
  };
}

function monsterEntry(listing: Listing): Entry {
  const { key, name, subtitle, challenge, source } = listing;
  return {
    key: `monster/${key}`,
    shelf: 'monsters',
    group: source.shelf === 'own' ? 'Your own monsters' : 'Monsters',
    name,
    aside: challenge && `CR ${challenge}`,
    text: '',
    tags: `${subtitle} cr ${challenge ?? ''}`,
    page: { kind: 'monster', listing },
  };
}

function byName(a: Entry, b: Entry): number {
  return a.name.localeCompare(b.name);
}

const inGroups = (entries: Entry[]) => byGroup(entries).flatMap(([, members]) => members);

/** In the order in which they are browsed, and in which equal matches are listed. */
export function entriesOf(sources: Sources): Entry[] {
  const { articles = [], rules, compendium, tables = [], monsters = [] } = sources;
  const spells = [...(compendium?.spells ?? [])].sort(
    (a, b) => a.level - b.level || a.name.localeCompare(b.name),
  );
  return [
    ...inGroups(
      articles.map(({ group, id, label, text }) => prose('rules', group, id, label, text)),
    ),
    ...(rules?.house_rules ?? []).map(({ option, label, text }) =>
      prose('rules', 'House rules', option, label, text),
    ),
    ...conditionEntries(sources),
    ...inGroups(tables.map(tableEntry)),
    ...gearEntries(sources),
    ...spells.map(spellEntry),
    ...monsters.map(monsterEntry),
  ];
}

import type { Item, Spell } from '../protocol/generated';
import { spellLevel } from './words';

export function scrollOf({ id, name, level }: Spell): Item {
  return { name: `Scroll of ${name}`, count: 1, scroll: id, text: `${spellLevel(level)}.` };
}

/** Only a material that has a price is worth a line on a sheet. */
export function componentOf({ id, name, costly }: Spell): Item | undefined {
  if (!costly) return undefined;
  const text = `Worth ${costly.gold ?? 0} gp${costly.consumed ? ', and the spell consumes it' : ''}.`;
  return { name: `Component of ${name}`, count: 1, component: id, text };
}

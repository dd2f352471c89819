import type { SymbolName } from '../icons/names';
import type { Shelf } from './palette.svelte';

export const shelves: Record<Shelf, { label: string; icon: SymbolName }> = {
  rules: { label: 'Rules', icon: 'book-open' },
  conditions: { label: 'Conditions', icon: 'heart-pulse' },
  tables: { label: 'Tables', icon: 'table' },
  gear: { label: 'Gear', icon: 'backpack' },
  spells: { label: 'Spells', icon: 'sparkles' },
  monsters: { label: 'Monsters', icon: 'skull' },
};

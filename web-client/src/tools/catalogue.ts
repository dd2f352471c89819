// The tools, as the rail and the keys offer them.

import type { SymbolName } from '../icons/names';
import type { Board } from './board.svelte';

interface Entry {
  icon: SymbolName;
  label: string;
  key: string;
  dmOnly?: boolean;
  /** It needs a grid of five-foot squares, or one on which light and air are ruled on. */
  needs?: 'grid' | 'rulings';
}

const entries = {
  select: { icon: 'mouse-pointer-2', label: 'Select and move', key: 'v' },
  ruler: { icon: 'ruler', label: 'Measure', key: 'm' },
  ping: { icon: 'radio', label: 'Ping', key: 'g' },
  draw: { icon: 'pencil', label: 'Draw', key: 'd' },
  build: { icon: 'brick-wall', label: 'Build', key: 'b', dmOnly: true },
  creature: { icon: 'skull', label: 'Place a creature', key: 'c', dmOnly: true },
  light: { icon: 'flame', label: 'Place a light', key: 'l', dmOnly: true, needs: 'rulings' },
  area: { icon: 'cloud-fog', label: 'Draw an area', key: 'a', dmOnly: true, needs: 'rulings' },
  furnish: {
    icon: 'package',
    label: 'Place a trap, chest or object',
    key: 'o',
    dmOnly: true,
    needs: 'grid',
  },
  fog: { icon: 'brush', label: 'Reveal or cover the map', key: 'r', dmOnly: true },
  noise: { icon: 'bell-ring', label: 'Make a noise', key: 'n', dmOnly: true, needs: 'grid' },
  party: { icon: 'flag', label: 'Bring the party', key: 'p', dmOnly: true },
} satisfies Record<string, Entry>;

export type ToolName = keyof typeof entries;

export const catalogue = Object.entries(entries).map(([name, entry]: [string, Entry]) => {
  return { name: name as ToolName, ...entry };
});

/** Why a tool would do nothing in this scene, if so. */
export function uselessness({ form, session }: Board, name: ToolName): string | undefined {
  const { needs }: Entry = entries[name];
  if (name === 'select') return undefined;
  if (form === 'stage') return 'A stage has no map.';
  if (needs && form === 'overview') return 'An overview map has no lights, areas, traps or noises.';
  if (needs === 'rulings' && session.store.isSimple)
    return 'A simple scene has no lights or areas.';
  return undefined;
}

import type { SymbolName } from '../icons/names';
import type { Mode } from './editor.svelte';

interface ModeInfo {
  mode: Mode;
  icon: SymbolName;
  label: string;
  hint: string;
}

/** In the order of the bar, and of the digits that take them. */
export const modes: ModeInfo[] = [
  {
    mode: 'pick',
    icon: 'square-dashed-mouse-pointer',
    label: 'Select',
    hint: 'Click something, or box some walls. Drag walls and corners.',
  },
  {
    mode: 'chain',
    icon: 'waypoints',
    label: 'Wall',
    hint: 'Click from corner to corner. Click the last one again to finish.',
  },
  { mode: 'room', icon: 'square', label: 'Room', hint: 'Drag from one corner to the opposite.' },
  {
    mode: 'door',
    icon: 'door-open',
    label: 'Door',
    hint: 'Click a wall to cut a door into it, or drag for a wider one.',
  },
  {
    mode: 'window',
    icon: 'grid-3x3',
    label: 'Window',
    hint: 'Click a wall to cut a window into it, or drag for a wider one.',
  },
  { mode: 'split', icon: 'scissors', label: 'Split', hint: 'Click a wall to give it a corner.' },
  { mode: 'light', icon: 'flame', label: 'Light', hint: 'Click wherever a light goes.' },
  {
    mode: 'area',
    icon: 'cloud-fog',
    label: 'Area',
    hint: 'Draw fog, darkness, water, a pit or difficult terrain.',
  },
  {
    mode: 'stairs',
    icon: 'arrow-up-down',
    label: 'Stairs',
    hint: 'Click a square, then say where they lead.',
  },
];

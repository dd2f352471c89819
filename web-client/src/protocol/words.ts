// The protocol's closed sets, as they read on screen.

import type { Awareness, Cover, Obscurement, Side, Size } from './generated';

export const sides: Record<Side, string> = {
  party: 'Party',
  ally: 'Ally',
  neutral: 'Neutral',
  enemy: 'Enemy',
};

export const sizes: Record<Size, string> = {
  tiny: 'Tiny',
  small: 'Small',
  medium: 'Medium',
  large: 'Large',
  huge: 'Huge',
  gargantuan: 'Gargantuan',
};

export const senses: Record<string, string> = {
  darkvision: 'Darkvision',
  'devils-sight': 'Devil’s sight',
  'see-invisible': 'See invisible',
  truesight: 'Truesight',
  blindsight: 'Blindsight',
  tremorsense: 'Tremorsense',
};

export const coverGrades: Record<Cover, string> = {
  none: 'No cover',
  half: 'Half cover',
  'three-quarters': 'Three-quarters cover',
  total: 'Total cover',
};

export const obscurements: Record<Obscurement, string> = {
  none: 'Not obscured',
  light: 'Lightly obscured',
  heavy: 'Heavily obscured',
};

export const awarenesses: Record<Awareness, string> = {
  seen: 'Seen',
  located: 'Located',
  hidden: 'Hidden',
};

/** Turns an id such as "three-quarters" into words. */
export function spelledOut(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replace(/-(?=[a-z])/g, ' ');
}

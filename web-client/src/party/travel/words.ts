import type { Pace, Pursuit } from '../../protocol/generated';

export const paces: Pace[] = ['slow', 'normal', 'fast'];

export const pursuits: Record<Pursuit, string> = {
  watch: 'Keeps watch',
  navigate: 'Navigates',
  forage: 'Forages',
  track: 'Tracks',
  map: 'Draws a map',
  sneak: 'Moves stealthily',
};

export const milesText = (miles: number): string =>
  miles.toLocaleString('en', { maximumFractionDigits: 1 });

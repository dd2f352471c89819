// The protocol's closed sets, as they read on screen.

import type { AreaKind, Awareness, Cover, Obscurement, Side, Size, Wind } from './generated';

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

/** What a viewer does to a target, as in "Brenna sees Snik". */
export const perceiving: Record<Awareness, string> = {
  seen: 'sees',
  located: 'locates',
  hidden: 'has not noticed',
};

export const areaKinds: Record<AreaKind, { label: string; effect: string }> = {
  fog: { label: 'Fog', effect: 'Nothing is seen in it or through it.' },
  darkness: { label: 'Magical darkness', effect: 'It stops sight and light, and darkvision too.' },
  haze: { label: 'Haze', effect: 'Patchy fog or undergrowth, which obscures lightly.' },
  mist: {
    label: 'Mist',
    effect: 'It obscures lightly from its depth, and heavily from twice that.',
  },
  forest: { label: 'Forest', effect: '60 ft of it obscure lightly, and 120 ft heavily.' },
  jungle: { label: 'Jungle', effect: '30 ft of it obscure lightly, and 60 ft heavily.' },
  rain: { label: 'Rain', effect: 'A mile of it obscures lightly, and two heavily.' },
  'heavy-rain': { label: 'Heavy rain', effect: '60 ft of it obscure lightly, and 120 ft heavily.' },
  silence: { label: 'Silence', effect: 'No sound starts in it, ends in it or crosses it.' },
  difficult: { label: 'Difficult terrain', effect: 'Each foot of it costs two of movement.' },
  water: { label: 'Water', effect: 'It is swum, which is slow without a speed for it.' },
  steep: { label: 'Steep slope', effect: 'It is climbed, which is slow without a speed for it.' },
  pit: { label: 'Pit', effect: 'Whoever cannot jump it falls in, or climbs down at half speed.' },
};

/** The areas that lie underfoot. The others are of the air, but for difficult terrain. */
export type Ground = Extract<AreaKind, 'water' | 'steep' | 'pit'>;

export function isGround(kind?: AreaKind): kind is Ground {
  return kind === 'water' || kind === 'steep' || kind === 'pit';
}

/** Of a pit that has been given none. */
export const usualPitDepth = 10;

export const winds: Record<Wind, string> = {
  calm: 'Calm',
  north: 'From the north',
  'north-east': 'From the north-east',
  east: 'From the east',
  'south-east': 'From the south-east',
  south: 'From the south',
  'south-west': 'From the south-west',
  west: 'From the west',
  'north-west': 'From the north-west',
};

/** Such as "Brenna, Ilvane, and Tobin". */
export function listed(names: string[]): string {
  return new Intl.ListFormat('en-GB').format(names);
}

/** Turns words such as "Deep Speech" into an id. */
export function idOf(words: string): string {
  return words.trim().toLowerCase().replace(/\s+/g, '-');
}

/** As `idOf`, with a number after it if that is taken. */
export function freeIdOf(words: string, taken: string[]): string {
  const stem = idOf(words);
  let id = stem;
  for (let copy = 2; taken.includes(id); copy++) id = `${stem}-${copy}`;
  return id;
}

/** Turns an id such as "three-quarters" into words. */
export function spelledOut(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replace(/-(?=[a-z])/g, ' ');
}

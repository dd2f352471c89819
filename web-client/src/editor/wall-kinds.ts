import type { WallKind } from '../protocol/generated';

interface WallLook {
  label: string;
  effect: string;
  color: string;
  /** In pixels. It tells the kinds apart where colour cannot. */
  dashes?: string;
}

export const wallKinds: Record<WallKind, WallLook> = {
  wall: { label: 'Wall', color: '#fff3d6', effect: 'Stops movement, sight, light and sound.' },
  door: { label: 'Door', color: '#ff9a4d', effect: 'A wall that opens. Shut, it muffles sound.' },
  'secret-door': {
    label: 'Secret door',
    color: '#c3a9ff',
    dashes: '8 4',
    effect: 'Players take it for a wall until they find it.',
  },
  window: {
    label: 'Window',
    color: '#6fd8e6',
    dashes: '14 3',
    effect: 'Sight and light pass. It stops creatures and missiles, and muffles sound.',
  },
  curtain: {
    label: 'Curtain',
    color: '#ff8fb0',
    dashes: '5 3',
    effect: 'Stops sight and light, and nothing else.',
  },
  'arrow-slit': {
    label: 'Arrow slit',
    color: '#e8d35c',
    dashes: '12 4 3 4',
    effect: 'Stops movement, and gives three-quarters cover. Little is seen through it.',
  },
  bars: {
    label: 'Bars',
    color: '#b7c4d6',
    dashes: '3 5',
    effect: 'Stop movement and give three-quarters cover. Sight passes.',
  },
  'low-wall': {
    label: 'Low wall',
    color: '#d9b98a',
    dashes: '10 6',
    effect: 'Gives half cover, and costs 5 ft more to cross.',
  },
  ledge: {
    label: 'Ledge',
    color: '#7fb2f5',
    dashes: '3 3 3 9',
    effect: 'Stops only those who walk.',
  },
  terrain: {
    label: 'Terrain',
    color: '#7fd6a0',
    dashes: '18 4 3 4 3 4',
    effect: 'Drawn round a boulder or a tree: that is seen, and what is behind it is not.',
  },
};

export const allKinds = Object.keys(wallKinds) as WallKind[];

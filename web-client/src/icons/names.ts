/** The game-icons that a creature may wear. */
export const tokenIcons = [
  'swordman',
  'elf-helmet',
  'wizard-face',
  'hooded-figure',
  'dwarf-face',
  'woman-elf-face',
  'barbarian',
  'visored-helm',
  'bowman',
  'monk-face',
  'witch-face',
  'cultist',
  'goblin-head',
  'orc-head',
  'ogre',
  'troll',
  'skeleton',
  'shambling-zombie',
  'ghost',
  'vampire-dracula',
  'imp',
  'minotaur',
  'rock-golem',
  'slime',
  'wolf-head',
  'bear-head',
  'rat',
  'bat',
  'snake',
  'spider-alt',
  'dragon-head',
  'person',
] as const;

/** Solid shapes from game-icons, for the map. */
export const glyphNames = [
  ...tokenIcons,
  'wooden-door',
  'doorway',
  'padlock',
  'flame',
  'sound-waves',
  'sight-disabled',
  'domino-mask',
] as const;

/** Line icons from Lucide, for the chrome. */
export const symbolNames = [
  'arrow-right',
  'check',
  'circle-question-mark',
  'copy',
  'dices',
  'eye',
  'eye-off',
  'flag',
  'flame',
  'house',
  'image-up',
  'link',
  'map',
  'maximize',
  'message-square',
  'moon',
  'mouse-pointer-2',
  'panel-right-close',
  'plus',
  'redo-2',
  'scroll-text',
  'send-horizontal',
  'settings',
  'skull',
  'sun',
  'sunset',
  'trash',
  'triangle-alert',
  'undo-2',
  'user-plus',
  'users',
  'wifi-off',
  'x',
] as const;

export type GlyphName = (typeof glyphNames)[number];
export type SymbolName = (typeof symbolNames)[number];

export function tokenGlyph(icon: string): GlyphName {
  return tokenIcons.find((name) => name === icon) ?? 'person';
}

declare module 'virtual:icons' {
  /** Each fetches SVG path data in a box of 512. */
  export const glyphs: Record<import('./names').GlyphName, () => Promise<{ default: string }>>;
  /** CSS images, for use as masks. */
  export const symbols: Record<import('./names').SymbolName, string>;
}

import { SvelteMap } from 'svelte/reactivity';
import { glyphs } from 'virtual:icons';
import type { GlyphName } from './names';

const fetched = new SvelteMap<GlyphName, string>();

/** A glyph's path data. It is fetched when first asked for, and is absent until it has come. */
export function pathOf(name: GlyphName): string | undefined {
  if (fetched.has(name)) return fetched.get(name);
  glyphs[name]().then(
    (module) => fetched.set(name, module.default),
    // A banner already tells of a lost connection.
    () => undefined,
  );
  return undefined;
}

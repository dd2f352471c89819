import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { glyphNames, symbolNames } from '../src/icons/names';

const index = 'virtual:icons';
const glyphPrefix = 'virtual:glyph/';

function bodyOf(set: string, name: string): string {
  const { icons, aliases } = createRequire(import.meta.url)(`@iconify-json/${set}/icons.json`) as {
    icons: Record<string, { body: string }>;
    aliases?: Record<string, { parent: string }>;
  };
  const icon = icons[aliases?.[name]?.parent ?? name];
  if (!icon) throw new Error(`${set} has no icon named "${name}".`);
  return icon.body;
}

function pathData(body: string): string {
  return [...body.matchAll(/ d="([^"]+)"/g)].map((match) => match[1]).join('M0 0');
}

function cssImage(body: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">${body}</svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
}

function indexModule(): string {
  const glyphs = glyphNames.map((name) => `'${name}': () => import('${glyphPrefix}${name}')`);
  const symbols = symbolNames.map((name) => [name, cssImage(bodyOf('lucide', name))]);
  return `export const glyphs = { ${glyphs.join()} };
          export const symbols = ${JSON.stringify(Object.fromEntries(symbols))};`;
}

/** Bundles only the icons that `src/icons/names.ts` lists, and each glyph as a file of its own. */
export function icons(): Plugin {
  return {
    name: 'earshot-icons',
    resolveId: (id) => (id === index || id.startsWith(glyphPrefix) ? `\0${id}` : null),
    load(id) {
      if (id === `\0${index}`) return indexModule();
      if (!id.startsWith(`\0${glyphPrefix}`)) return null;
      const name = id.replace(`\0${glyphPrefix}`, '');
      return `export default ${JSON.stringify(pathData(bodyOf('game-icons', name)))};`;
    },
  };
}

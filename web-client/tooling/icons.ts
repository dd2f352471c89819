import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { glyphNames, symbolNames } from '../src/icons/names';

const moduleName = 'virtual:icons';

function pick(set: string, names: readonly string[], convert: (body: string) => string): string {
  const { icons, aliases } = createRequire(import.meta.url)(`@iconify-json/${set}/icons.json`) as {
    icons: Record<string, { body: string }>;
    aliases?: Record<string, { parent: string }>;
  };
  const entries = names.map((name) => {
    const icon = icons[aliases?.[name]?.parent ?? name];
    if (!icon) throw new Error(`${set} has no icon named "${name}".`);
    return [name, convert(icon.body)];
  });
  return JSON.stringify(Object.fromEntries(entries));
}

function pathData(body: string): string {
  return [...body.matchAll(/ d="([^"]+)"/g)].map((match) => match[1]).join('M0 0');
}

function cssImage(body: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">${body}</svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
}

/** Bundles only the icons that `src/icons/names.ts` lists. */
export function icons(): Plugin {
  return {
    name: 'earshot-icons',
    resolveId: (id) => (id === moduleName ? `\0${moduleName}` : null),
    load(id) {
      if (id !== `\0${moduleName}`) return null;
      return `export const glyphs = ${pick('game-icons', glyphNames, pathData)};
              export const symbols = ${pick('lucide', symbolNames, cssImage)};`;
    },
  };
}

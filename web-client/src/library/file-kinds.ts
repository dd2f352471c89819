const mostCreatureBytes = 50_000_000;
const sampleBytes = 1024;

export const holdsRuleset = ({ name }: File): boolean => /\.toml$/i.test(name);
export const holdsTable = ({ name }: File): boolean => /\.earshot$/i.test(name);

/** Whether a file is one of creatures: text of any kind, unless it has a map's keys or extension. */
export async function holdsCreatures(file: File): Promise<boolean> {
  if (/\.(\w*vtt|png|jpe?g|webp)$/i.test(file.name) || file.type.startsWith('image/')) return false;
  if (file.size > mostCreatureBytes) return false;
  if ((await file.slice(0, sampleBytes).text()).includes('\0')) return false;
  return !/"(map_size|line_of_sight|walls)"\s*:\s*[[{]/.test(await file.text());
}

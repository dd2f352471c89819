import { numbered } from '../protocol/collections';
import type { Handle, Side, Square, View } from '../protocol/generated';

/** Where everyone on a stage stands. */
export const stageSquare: Square = { x: 0, y: 0 };

/** From the back of the stage to its front, where the party is. */
const rows: [Side, string][] = [
  ['enemy', 'Enemies'],
  ['neutral', 'Others'],
  ['ally', 'Allies'],
  ['party', 'The party'],
];

/** Those in the scene by side, without the sides that have nobody. */
export function castOf({ tokens }: Pick<View, 'tokens'>): { label: string; creatures: Handle[] }[] {
  const here = numbered(tokens).filter(([, { place }]) => place);
  return rows
    .map(([side, label]) => {
      const creatures = here.filter(([, token]) => token.side === side).map(([handle]) => handle);
      return { label, creatures };
    })
    .filter(({ creatures }) => creatures.length > 0);
}

const [leastPortrait, mostPortrait] = [56, 136];
/** What a portrait needs beside itself, in pixels: its name and health, and its row's heading. */
const [gutter, caption, heading] = [32, 62, 36];

/** The largest portraits with which rows of these lengths fit, or else the least. */
export function portraitSize(lengths: number[], width: number, height: number): number {
  const heightAt = (size: number) => {
    const abreast = Math.max(Math.floor(width / (size + gutter)), 1);
    const lines = lengths.reduce((sum, length) => sum + Math.ceil(length / abreast), 0);
    return lines * (size + caption) + lengths.length * heading;
  };
  let size = mostPortrait;
  while (size > leastPortrait && heightAt(size) > height) size -= 8;
  return size;
}

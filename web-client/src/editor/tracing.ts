// Many walls as one SVG path, since an element for each would crawl.

import { drawnSquare } from '../map/camera.svelte';
import type { Point, WallDraft } from '../protocol/generated';
import { distance, midway, minus, unitsPerSquare } from '../protocol/geometry';
import type { Segment } from './plan';

const drawn = drawnSquare / unitsPerSquare;
const arrowLength = unitsPerSquare / 4;

const written = ({ x, y }: Point) => `${(x * drawn).toFixed(1)} ${(y * drawn).toFixed(1)}`;

export function linesOf(segments: Segment[]): string {
  return segments.map(({ from, to }) => `M${written(from)}L${written(to)}`).join('');
}

/** Lines of no length, which round caps make into dots. */
export function dotsAt(points: Point[]): string {
  return [...new Set(points.map(written))].map((at) => `M${at}h0`).join('');
}

/** For each one-way wall, an arrowhead that runs into it from the side that it stops. */
export function arrowsOf(walls: WallDraft[]): string {
  const arrows = walls.map(({ from, to, properties }) => {
    if (!properties?.only_from) return '';
    const [run, tip] = [minus(to, from), midway(from, to)];
    const size = arrowLength / distance(from, to);
    const out = properties.only_from === 'left' ? size : -size;
    const wing = (along: number) =>
      written({ x: tip.x + run.y * out + run.x * along, y: tip.y - run.x * out + run.y * along });
    return `M${written(tip)}L${wing(size / 2)}L${wing(-size / 2)}z`;
  });
  return arrows.join('');
}

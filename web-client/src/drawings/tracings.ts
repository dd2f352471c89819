// The geometry of what is drawn: where it lies, what touches it, and how it moves.

import type { DrawingDraft, Point, Stencil } from '../protocol/generated';
import {
  cornersBetween,
  distance,
  feetPerSquare,
  minus,
  partAlong,
  plus,
  pointAt,
  spotOf,
  type Spot,
} from '../protocol/geometry';
import * as shapes from '../protocol/shapes';

export type Tracing = DrawingDraft['tracing'];

/** In squares, as is `letterHeight`. */
export const lineWidth = (weight: number) => 0.01 + 0.03 * weight;
export const letterHeight = (weight: number) => 0.16 + 0.14 * weight;
/** Of an average letter, to its height. */
const letterWidth = 0.56;

export function moved(tracing: Tracing, by: Spot): Tracing {
  const move = (point: Point) => plus(point, pointAt(by));
  switch (tracing.type) {
    case 'scribble':
      return { ...tracing, points: tracing.points.map(move) };
    case 'stencil':
      return { ...tracing, at: move(tracing.at), aim: move(tracing.aim) };
    case 'label':
    case 'pin':
      return { ...tracing, at: move(tracing.at) };
    default:
      return shapes.moved(tracing, by);
  }
}

/** The points that define it. The first is where its menu opens. */
export function spotsOf(tracing: Tracing): Spot[] {
  switch (tracing.type) {
    case 'scribble':
      return tracing.points.map(spotOf);
    case 'circle':
      return [spotOf(tracing.centre)];
    case 'rectangle':
    case 'polygon':
      return shapes.gripsOf(tracing);
    default:
      return [spotOf(tracing.at)];
  }
}

function distanceToLine(spot: Spot, line: Spot[]): number {
  const gaps = line.map((to, index) => {
    const from = line[index - 1] ?? to;
    const [way, offset] = [minus(to, from), minus(spot, from)];
    const part = partAlong({ from, to }, spot);
    return distance(offset, { x: way.x * part, y: way.y * part });
  });
  return Math.min(...gaps);
}

/** A shape is there only by its edge and a template by its badge, so the ground within stays free. */
export function touches({ tracing, weight }: DrawingDraft, spot: Spot, reach: number): boolean {
  const spots = spotsOf(tracing);
  const near = (reach + lineWidth(weight)) / 2;
  switch (tracing.type) {
    case 'scribble':
      return distanceToLine(spot, spots) <= near;
    case 'rectangle':
    case 'polygon':
      return distanceToLine(spot, [...spots, ...spots.slice(0, 1)]) <= near;
    case 'circle':
      return Math.abs(distanceToLine(spot, spots) - shapes.radiusOf(tracing)) <= near;
    case 'label': {
      const { x, y } = minus(spot, spotOf(tracing.at));
      const half = letterHeight(weight) / 2;
      const across = half * letterWidth * tracing.text.length;
      return Math.abs(x) <= across + near && Math.abs(y) <= half + near;
    }
    default:
      return distanceToLine(spot, spots) <= reach;
  }
}

/** The corners of a cube, cone or line. Which squares it covers is for the server to say. */
export function cornersOf({ area, at, aim }: Stencil): Spot[] {
  const [origin, way] = [spotOf(at), minus(aim, at)];
  const size = area.size / feetPerSquare;
  if (area.figure === 'cube') {
    const to = plus(origin, { x: way.x < 0 ? -size : size, y: way.y < 0 ? -size : size });
    return cornersBetween(origin, to);
  }
  const angle = Math.atan2(way.y, way.x);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const corner = (along: number, aside: number) => {
    return plus(origin, { x: along * cos - aside * sin, y: along * sin + aside * cos });
  };
  if (area.figure === 'cone') return [origin, corner(size, -size / 2), corner(size, size / 2)];
  const half = (area.width ?? feetPerSquare) / feetPerSquare / 2;
  return [corner(0, -half), corner(size, -half), corner(size, half), corner(0, half)];
}

export function nameOfTracing(tracing: Tracing): string {
  switch (tracing.type) {
    case 'scribble':
      return tracing.points.length === 2 ? 'Line' : 'Drawing';
    case 'label':
      return tracing.text;
    case 'pin':
      return tracing.title;
    case 'stencil':
      return `${tracing.area.size} ft ${tracing.area.figure}`;
    default:
      return `Drawn ${tracing.type}`;
  }
}

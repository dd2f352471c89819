// A hand is off by a pixel or two, which over thirty squares is half of one. The picture's own
// lines are exact, so a rough grid is settled on them.

import type { Spot } from '../../protocol/geometry';
import { eachAxis, wrapped, type Lattice } from './lattice';

/** How much of an edge runs along each column of pixels, and along each row. The mean is 1. */
export type Edges = Record<'x' | 'y', number[]>;

/** How far the rough grid may be out: in the size of a square, and in its place, as parts of one. */
const [pitchSlack, placeSlack] = [0.08, 0.2];
/** One bold wall must not pass for a grid. */
const mostEdge = 3;
const leastMeanEdge = 1.5;
const stepPixels = 0.5;

/** It spreads each a little, so that the two sides of a line make one peak. */
function evened(sums: Float64Array): number[] {
  const mean = sums.reduce((a, b) => a + b) / sums.length || 1;
  return Array.from(sums, (_, at) => {
    const [a = 0, b = 0, c = 0, d = 0, e = 0] = [-2, -1, 0, 1, 2].map((by) => sums[at + by]);
    const edge = (a + 2 * b + 3 * c + 2 * d + e) / 9 / mean;
    return edge <= 1 ? edge : 1 + (mostEdge - 1) * (1 - Math.exp((1 - edge) / (mostEdge - 1)));
  });
}

export function edgesOf({
  width,
  height,
  data,
}: Pick<ImageData, 'width' | 'height' | 'data'>): Edges {
  const [across, down] = [new Float64Array(width), new Float64Array(height)];
  const shade = (x: number, y: number) => {
    const at = 4 * (y * width + x);
    return (data[at] ?? 0) + (data[at + 1] ?? 0) + (data[at + 2] ?? 0);
  };
  for (let y = 1; y < height; y++) {
    for (let x = 1; x < width; x++) {
      const here = shade(x, y);
      across[x] = (across[x] ?? 0) + Math.abs(here - shade(x - 1, y));
      down[y] = (down[y] ?? 0) + Math.abs(here - shade(x, y - 1));
    }
  }
  return { x: evened(across), y: evened(down) };
}

/** The mean edge under lines that are `pitch` apart, of which one is at `place`. */
function edgeUnder(edges: number[], pitch: number, place: number): number {
  let [sum, lines] = [0, 0];
  // The picture's own border is no edge, and says nothing either way.
  for (let at = wrapped(place - 3, pitch) + 3; at < edges.length - 3; at += pitch, lines++) {
    const [before, part] = [Math.floor(at), at % 1];
    sum += (edges[before] ?? 0) * (1 - part) + (edges[before + 1] ?? 0) * part;
  }
  return sum / (lines || 1);
}

function bestPlace(edges: number[], pitch: number, near: number) {
  let best = { place: near, edge: 0 };
  for (let by = -placeSlack * pitch; by <= placeSlack * pitch; by += stepPixels) {
    const edge = edgeUnder(edges, pitch, near + by);
    if (edge > best.edge) best = { place: near + by, edge };
  }
  return best;
}

/** The grid of the picture's lines near a rough one, if it has any. `shrunk` is how much smaller `edges` is. */
export function settled(rough: Lattice, edges: Edges, shrunk: number): Lattice | undefined {
  const guess = rough.pitch.x / shrunk;
  const near: Spot = eachAxis((axis) => rough.corner[axis] / shrunk);
  const step = (guess * stepPixels) / Math.max(edges.x.length, edges.y.length);
  let best: { lattice?: Lattice; edge: number } = { edge: 2 * leastMeanEdge };
  for (let pitch = guess * (1 - pitchSlack); pitch <= guess * (1 + pitchSlack); pitch += step) {
    const [x, y] = [bestPlace(edges.x, pitch, near.x), bestPlace(edges.y, pitch, near.y)];
    if (x.edge + y.edge <= best.edge) continue;
    const corner = { x: x.place * shrunk, y: y.place * shrunk };
    best = { lattice: { pitch: eachAxis(() => pitch * shrunk), corner }, edge: x.edge + y.edge };
  }
  return best.lattice;
}

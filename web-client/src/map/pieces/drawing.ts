import type { Spot } from '../../protocol/geometry';
import { drawnSquare } from '../camera.svelte';

/** A CSS transform that puts a piece's origin on a spot. */
export function standingAt({ x, y }: Spot): string {
  return `translate(${x * drawnSquare}px, ${y * drawnSquare}px)`;
}

/** The `points` of a polyline through some spots. */
export function through(...spots: Spot[]): string {
  return spots.map(({ x, y }) => `${x * drawnSquare},${y * drawnSquare}`).join(' ');
}

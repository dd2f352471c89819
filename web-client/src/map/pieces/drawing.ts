import { spotOf, type Spot } from '../../protocol/geometry';
import { gripsOf, radiusOf, type Shape } from '../../protocol/shapes';
import { drawnSquare } from '../camera.svelte';

/** A CSS transform that puts a piece's origin on a spot. */
export function standingAt({ x, y }: Spot): string {
  return `translate(${x * drawnSquare}px, ${y * drawnSquare}px)`;
}

/** The `points` of a polyline through some spots. */
export function through(...spots: Spot[]): string {
  return spots.map(({ x, y }) => `${x * drawnSquare},${y * drawnSquare}`).join(' ');
}

/** An SVG path round a shape. */
export function outlineOf(shape: Shape): string {
  if (shape.type !== 'circle') return `M${through(...gripsOf(shape))}z`;
  const radius = radiusOf(shape) * drawnSquare;
  const half = (to: number) => `a${radius} ${radius} 0 0 0 ${to * radius} 0`;
  return `M${through(spotOf(shape.centre))}m${-radius} 0${half(2)}${half(-2)}z`;
}

import type { Place, View } from '../protocol/generated';
import { centreOf, distance, midway, type Spot } from '../protocol/geometry';
import type { Camera } from './camera.svelte';

/** How many squares a player is shown on every side of their character. */
export const squaresAround = 3;
/** Creatures further away than this many squares are left out of the frame. */
const nearby = 13;
/** In pixels a square: a token stays large enough for a finger. */
const leastScale = 36;

/** Shows a character and whomever they notice nearby, as far as the window allows. */
export function frameCharacter(camera: Camera, view: View, place: Place): void {
  const own = centreOf(place);
  const spots = [...Object.values(view.tokens), ...Object.values(view.markers)]
    .flatMap((piece) => (piece.place ? [centreOf(piece.place)] : []))
    .filter((spot) => distance(spot, own) <= nearby);
  const corner = (pick: typeof Math.min, outwards: number): Spot => ({
    x: pick(own.x + outwards * squaresAround, ...spots.map(({ x }) => x + outwards)),
    y: pick(own.y + outwards * squaresAround, ...spots.map(({ y }) => y + outwards)),
  });
  const [first, last] = [corner(Math.min, -1), corner(Math.max, 1)];
  const across = (extent: number) => Math.max(extent, nearby);
  camera.fit(midway(first, last), across(last.x - first.x), across(last.y - first.y));
  if (camera.scale < leastScale) camera.zoom(leastScale / camera.scale);
  camera.reveal(own, squaresAround);
}

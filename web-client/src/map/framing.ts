import type { Place, View } from '../protocol/generated';
import { centreOf, distance, midway, type Spot } from '../protocol/geometry';
import type { Camera } from './camera.svelte';

/** How many squares a player is shown on every side of their character. */
export const squaresAround = 3;
/** Creatures further away than this many squares are left out of the frame. */
export const nearby = 13;
/** In pixels a square: a token stays large enough for a finger. */
const leastScale = 36;

type Frame = [centre: Spot, columns: number, rows: number];
type Framed = [Spot, margin: number];

/** The centres of the tokens and markers that are near any of some spots. */
function piecesNear({ tokens, markers }: Pick<View, 'tokens' | 'markers'>, spots: Spot[]): Spot[] {
  return [...Object.values(tokens), ...Object.values(markers)]
    .flatMap(({ place }) => (place ? [centreOf(place)] : []))
    .filter((piece) => spots.some((spot) => distance(spot, piece) <= nearby));
}

/** Some spots with room around them, and whomever the view has near them. */
function surroundings(view: View, spots: Spot[]): Framed[] {
  return [
    ...spots.map((spot): Framed => [spot, squaresAround]),
    ...piecesNear(view, spots).map((spot): Framed => [spot, 1]),
  ];
}

/** The middle and the extent of the least frame that holds the spots, each with its margin. */
function frameOf(spots: Framed[]): Frame {
  const corner = (pick: typeof Math.min, outwards: number): Spot => ({
    x: pick(...spots.map(([{ x }, margin]) => x + outwards * margin)),
    y: pick(...spots.map(([{ y }, margin]) => y + outwards * margin)),
  });
  const [first, last] = [corner(Math.min, -1), corner(Math.max, 1)];
  const across = (extent: number) => Math.max(extent, nearby);
  return [midway(first, last), across(last.x - first.x), across(last.y - first.y)];
}

/** Some spots, and whomever the view has near them. */
export const frameAround = (view: View, spots: Spot[]): Frame => frameOf(surroundings(view, spots));

/** Shows a character and whomever they notice nearby, as far as the window allows. */
export function frameCharacter(camera: Camera, view: View, place: Place): void {
  const own = centreOf(place);
  camera.fit(...frameOf(surroundings(view, [own])));
  if (camera.scale < leastScale) camera.zoom(leastScale / camera.scale);
  camera.reveal(own, squaresAround);
}

/** Where creatures have come into sight near a spot, from one view to the next. */
export function newcomersNear(before: View, { tokens }: View, spot: Spot): Spot[] {
  const fresh = Object.entries(tokens).filter(([handle]) => !(handle in before.tokens));
  return piecesNear({ tokens: Object.fromEntries(fresh), markers: {} }, [spot]);
}

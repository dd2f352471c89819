import type { Place, View } from '../protocol/generated';
import { centreOf, distance, midway, type Spot } from '../protocol/geometry';
import type { Camera } from './camera.svelte';

/** How many squares a player is shown on every side of their character. */
export const squaresAround = 3;
/** Creatures further away than this many squares are left out of the frame. */
const nearby = 13;
/** In pixels a square: a token stays large enough for a finger. */
const leastScale = 36;

/** The centres of the party's tokens in the scene. */
export function partySpots(view: View): Spot[] {
  return Object.values(view.tokens).flatMap(({ side, place }) => {
    return side === 'party' && place ? [centreOf(place)] : [];
  });
}

/** The middle and the extent of the least frame that holds the spots, each with its margin. */
function frameOf(spots: [Spot, margin: number][]): [centre: Spot, columns: number, rows: number] {
  const corner = (pick: typeof Math.min, outwards: number): Spot => ({
    x: pick(...spots.map(([{ x }, margin]) => x + outwards * margin)),
    y: pick(...spots.map(([{ y }, margin]) => y + outwards * margin)),
  });
  const [first, last] = [corner(Math.min, -1), corner(Math.max, 1)];
  const across = (extent: number) => Math.max(extent, nearby);
  return [midway(first, last), across(last.x - first.x), across(last.y - first.y)];
}

export function frameParty(camera: Camera, party: Spot[], glideMs: number): void {
  camera.fit(...frameOf(party.map((spot) => [spot, squaresAround])), glideMs);
}

/** Shows a character and whomever they notice nearby, as far as the window allows. */
export function frameCharacter(camera: Camera, view: View, place: Place): void {
  const own = centreOf(place);
  const spots = [...Object.values(view.tokens), ...Object.values(view.markers)]
    .flatMap((piece) => (piece.place ? [centreOf(piece.place)] : []))
    .filter((spot) => distance(spot, own) <= nearby);
  camera.fit(...frameOf([[own, squaresAround], ...spots.map((spot): [Spot, number] => [spot, 1])]));
  if (camera.scale < leastScale) camera.zoom(leastScale / camera.scale);
  camera.reveal(own, squaresAround);
}

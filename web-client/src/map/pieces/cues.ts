import type { View } from '../../protocol/generated';
import { centreOf, spotOf, type Spot } from '../../protocol/geometry';
import { placedTokens } from '../../tools/things';

/** A box by its middle and half its extent, in squares. */
interface Room {
  middle: Spot;
  half: Spot;
}

/** Half the extent of a caption, in pixels. */
const halfCaption = { x: 100, y: 8 };
/** In squares. */
const leastRise = 0.7;

function overlap(a: Room, b: Room): boolean {
  return (['x', 'y'] as const).every(
    (axis) => Math.abs(a.middle[axis] - b.middle[axis]) < a.half[axis] + b.half[axis],
  );
}

/** A view's stirrings, each with how far its caption rises to clear the tokens and the others. */
export function cuesOf(view: View, scale: number): { spot: Spot; text: string; rise: number }[] {
  const half = { x: halfCaption.x / scale, y: halfCaption.y / scale };
  const taken: Room[] = placedTokens(view).map(({ place }) => {
    return { middle: centreOf(place), half: { x: place.span / 2, y: place.span / 2 } };
  });
  return view.stirrings.map(({ at, text }) => {
    const spot = spotOf(at);
    const caption = { middle: { x: spot.x, y: spot.y - leastRise - half.y }, half };
    while (taken.some((room) => overlap(room, caption))) caption.middle.y -= half.y / 2;
    taken.push(caption);
    return { spot, text, rise: spot.y - caption.middle.y };
  });
}

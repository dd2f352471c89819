import { png } from './png.js';

export const west = { x: 2, y: 2 };
export const east = { x: 7, y: 2 };

const pixelsPerSquare = 120;

/**
 * A Universal VTT file of 10 x 5 squares, which a wall down x = 5 cuts in two. Its picture is
 * stained wherever `isStained(x, y)` holds for the middle of a pixel, in squares.
 */
export function paintedHall(isStained = () => false) {
  const colourAt = (x, y) => {
    const inSquares = [x, y].map((pixels) => (pixels + 0.5) / pixelsPerSquare);
    return isStained(...inSquares) ? 0xff00ff : 0x406020 + (x % 64) * 0x10000 + (y % 128);
  };
  const image = png(10 * pixelsPerSquare, 5 * pixelsPerSquare, colourAt).toString('base64');
  const wall = [0, 5].map((y) => ({ x: 5, y }));
  const map = { resolution: { map_size: { x: 10, y: 5 } }, line_of_sight: [wall], image };
  return Buffer.from(JSON.stringify(map));
}

/** Gives the DM's handle of the new hero. */
export async function giveHero(dm, scene, { seat }, at) {
  const details = { name: `Hero ${seat}`, side: 'party' };
  const { made } = await dm.do({ type: 'place-creature', scene, at, details });
  await dm.do({ type: 'give-creature', creature: made, seat });
  return made;
}

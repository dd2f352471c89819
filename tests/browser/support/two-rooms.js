const point = (x, y) => ({ x, y });

/**
 * A Universal VTT file of 12 x 8 squares. A wall down x = 6 parts two rooms, with a door in
 * row 1. A stub of wall down x = 3, from the bottom edge up to y = 4, stands in the west room.
 */
const twoRooms = {
  format: 0.3,
  resolution: { map_origin: point(0, 0), map_size: point(12, 8), pixels_per_grid: 64 },
  line_of_sight: [
    [point(6, 0), point(6, 1)],
    [point(6, 2), point(6, 8)],
    [point(3, 4), point(3, 8)],
  ],
  portals: [{ bounds: [point(6, 1), point(6, 2)], closed: true }],
  lights: [],
  image: '',
};

export const door = [5.5, 1];

export async function importTwoRooms(evening, dm) {
  await dm.drop(evening.file('two-rooms.dd2vtt', JSON.stringify(twoRooms)));
  await dm.piece('Door').waitFor();
  await dm.press('Dismiss');
}

/** A new table on that map, with Brenna in the west room at [4, 5]. */
export async function dmOfTwoRooms(evening) {
  const dm = await evening.dmOfNewTable('Two rooms');
  await importTwoRooms(evening, dm);
  await dm.place('Brenna', [4, 5], { side: 'Party' });
  return dm;
}

/** That table with Ilvane at [1, 2] too, and a player for each. */
export async function partyOfTwo(evening) {
  const dm = await dmOfTwoRooms(evening);
  await dm.place('Ilvane', [1, 2], { side: 'Party' });
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  const ben = await evening.player(dm, 'Ben', 'Ilvane');
  return { dm, ana, ben };
}

import type { Place, Size, Square, View } from '../protocol/generated';
import {
  centreOf,
  distance,
  minus,
  plus,
  spans,
  spotOf,
  squareAt,
  steps,
  type Spot,
} from '../protocol/geometry';

type Footprint = Pick<Place, 'at' | 'span'>;
type Segment = [Spot, Spot];

const furthestSquares = 8;

function overlap(a: Footprint, b: Footprint): boolean {
  const along = (axis: 'x' | 'y') =>
    a.at[axis] < b.at[axis] + b.span && b.at[axis] < a.at[axis] + a.span;
  return along('x') && along('y');
}

/** Touching counts, so that nothing slips through where two walls meet. */
function cross(a: Segment, b: Segment): boolean {
  const straddles = ([from, to]: Segment, ends: Segment) => {
    const along = minus(to, from);
    const side = (end: Spot) => along.x * (end.y - from.y) - along.y * (end.x - from.x);
    return side(ends[0]) * side(ends[1]) <= 0 && side(ends[0]) !== side(ends[1]);
  };
  return straddles(a, b) && straddles(b, a);
}

/** The free places nearest to a spot, on its side of every wall and door. There may be too few. */
export function roomFor(
  { tokens, walls, doors }: Pick<View, 'tokens' | 'walls' | 'doors'>,
  map: { columns: number; rows: number },
  spot: Spot,
  size: Size,
  count: number,
): Square[] {
  const span = spans[size];
  const origin = squareAt(spot);
  const middle = centreOf({ at: origin, span: 1 });
  const barriers = [...Object.values(walls).flat(), ...Object.values(doors)].map(
    ({ from, to }): Segment => [spotOf(from), spotOf(to)],
  );
  const taken: Footprint[] = Object.values(tokens).flatMap(({ place }) => place ?? []);
  const offsets = steps(-furthestSquares, furthestSquares + 1);
  const nearestFirst = offsets
    .flatMap((y) => offsets.map((x) => ({ at: plus(origin, { x, y }), span })))
    .filter(
      ({ at }) => at.x >= 0 && at.y >= 0 && at.x + span <= map.columns && at.y + span <= map.rows,
    )
    .sort((a, b) => distance(centreOf(a), spot) - distance(centreOf(b), spot));

  const isWalledOff = ({ at }: Footprint) =>
    [0.5, span - 0.5].some((x, _, insets) =>
      insets.some((y) => barriers.some((wall) => cross([middle, plus(at, { x, y })], wall))),
    );
  const found: Square[] = [];
  for (const place of nearestFirst) {
    if (found.length === count) break;
    if (taken.some((other) => overlap(place, other)) || isWalledOff(place)) continue;
    taken.push(place);
    found.push(place.at);
  }
  return found;
}

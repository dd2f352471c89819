import { figureOf } from '../fight/riding';
import { isDead } from '../fight/turns';
import { furnishingAt } from '../fixtures/placement';
import { numbered } from '../protocol/collections';
import type { DoorInfo, Handle, Place, Token, View } from '../protocol/generated';
import { covers, distance, midway, spotOf, type Spot } from '../protocol/geometry';
import { badgeSpot } from '../protocol/shapes';
import { memoised } from '../store/memoised';
import type { Pointer } from './tool';

export interface Thing {
  kind: 'door' | 'token' | 'marker' | 'light' | 'area' | 'drawing' | 'fixture' | 'banner';
  /** Of a banner, its scene's. */
  handle: Handle;
}

export function doorSpot(door: DoorInfo): Spot {
  return midway(spotOf(door.from), spotOf(door.to));
}

export interface Placed {
  handle: Handle;
  token: Token;
  place: Place;
}

/** The dead and the large first, so that they bury nobody, and riders last. */
function inDrawingOrder(a: Placed, b: Placed): number {
  return (
    Number(!!a.token.mounted) - Number(!!b.token.mounted) ||
    Number(isDead(b.token)) - Number(isDead(a.token)) ||
    b.place.span - a.place.span
  );
}

/** Many parts of the page ask after every beat, so they are listed once. */
const placedAmong = memoised((tokens: View['tokens']): readonly Placed[] =>
  numbered(tokens)
    .flatMap(([handle, token]) => (token.place ? [{ handle, token, place: token.place }] : []))
    .sort(inDrawingOrder),
);

export const placedTokens = ({ tokens }: View): readonly Placed[] => placedAmong(tokens);

/** The topmost token, or else marker, on a spot. */
export function creatureAt(view: View, at: Spot): Thing | undefined {
  const token = placedTokens(view).findLast(({ handle, token, place }) => {
    const rider = token.mounted && figureOf(view, handle);
    return rider ? distance(rider.at, at) <= rider.width / 2 : covers(place, at);
  });
  if (token) return { kind: 'token', handle: token.handle };

  const marker = numbered(view.markers).find(([, { place }]) => covers(place, at));
  return marker && { kind: 'marker', handle: marker[0] };
}

/** The topmost thing under the pointer. An area is there only by its badge. */
export function thingAt(view: View, { at, reach }: Pointer): Thing | undefined {
  const badge = <Each>(
    kind: Thing['kind'],
    all: Record<string, Each>,
    spot: (each: Each) => Spot,
  ) => {
    const found = numbered(all).findLast(([, each]) => distance(spot(each), at) <= reach);
    return found && { kind, handle: found[0] };
  };
  const fixture = furnishingAt(view.fixtures, at);
  return (
    badge('door', view.doors, doorSpot) ??
    badge('area', view.areas, ({ shape }) => badgeSpot(shape)) ??
    creatureAt(view, at) ??
    badge('light', view.lights, ({ light }) => spotOf(light.at)) ??
    (fixture === undefined ? undefined : { kind: 'fixture', handle: fixture })
  );
}

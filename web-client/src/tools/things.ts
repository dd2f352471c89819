import { numbered } from '../protocol/collections';
import type { DoorInfo, Handle, View } from '../protocol/generated';
import { covers, distance, midway, spotOf, type Spot } from '../protocol/geometry';
import type { Pointer } from './tool';

export interface Thing {
  kind: 'door' | 'token' | 'marker' | 'light';
  handle: Handle;
}

export function doorSpot(door: DoorInfo): Spot {
  return midway(spotOf(door.from), spotOf(door.to));
}

/** In the order of drawing: large ones first, so that none buries a smaller. */
export function placedTokens(view: View) {
  return numbered(view.tokens)
    .flatMap(([handle, token]) => (token.place ? [{ handle, token, place: token.place }] : []))
    .sort((a, b) => b.place.span - a.place.span);
}

/** The topmost thing under the pointer. */
export function thingAt(view: View, { at, reach }: Pointer): Thing | undefined {
  const door = numbered(view.doors).find(([, each]) => distance(doorSpot(each), at) <= reach);
  if (door) return { kind: 'door', handle: door[0] };

  const token = placedTokens(view).findLast(({ place }) => covers(place, at));
  if (token) return { kind: 'token', handle: token.handle };

  const marker = numbered(view.markers).find(([, { place }]) => covers(place, at));
  if (marker) return { kind: 'marker', handle: marker[0] };

  const light = numbered(view.lights).find(([, each]) => {
    return distance(spotOf(each.light.at), at) <= reach;
  });
  return light && { kind: 'light', handle: light[0] };
}

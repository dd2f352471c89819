import { pairName, riderOf } from '../../fight/riding';
import { isDead } from '../../fight/turns';
import type { Handle, View } from '../../protocol/generated';
import { centreOf } from '../../protocol/geometry';
import { aliasOf, nameOf } from '../../table/naming';
import { placedTokens } from '../../tools/things';

const pixelsPerLetter = 6.2;

/** The tokens whose names, at `scale` pixels a square, would lie on another token or its name. */
export function crowdedTokens(view: View, scale: number): Set<Handle> {
  const living = placedTokens(view)
    .filter(({ token }) => !isDead(token) && !token.mounted)
    .map(({ handle, token, place }) => {
      const rider = view.tokens[riderOf(view, handle) ?? -1];
      const name = rider ? pairName(rider, token) : nameOf(token);
      const letters = Math.max(name.length, aliasOf(token)?.length ?? 0);
      return {
        handle,
        x: centreOf(place).x,
        top: place.at.y,
        foot: place.at.y + place.span,
        halfBody: place.span / 2,
        halfName: (letters * pixelsPerLetter) / scale / 2,
      };
    });
  const crowded = living.filter((one) => {
    return living.some((other) => {
      const apart = Math.abs(one.x - other.x);
      if (other.foot === one.foot) return other !== one && apart < one.halfName + other.halfName;
      return (
        other.top <= one.foot && one.foot < other.foot && apart < one.halfName + other.halfBody
      );
    });
  });
  return new Set(crowded.map(({ handle }) => handle));
}

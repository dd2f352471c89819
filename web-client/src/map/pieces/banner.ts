// On an overview map, one banner stands for the whole party.

import { riderOf } from '../../fight/riding';
import { numbered } from '../../protocol/collections';
import type { Handle, View } from '../../protocol/generated';

/** Its radius, in those of a badge. */
export const bannerReach = 1.7;

/** The view without the party's tokens, and the mounts that they ride. */
export function underBanner(view: View): View {
  const isMember = (creature?: Handle) =>
    creature !== undefined && view.tokens[creature]?.side === 'party';
  const others = numbered(view.tokens).filter(
    ([handle]) => !isMember(handle) && !isMember(riderOf(view, handle)),
  );
  return { ...view, tokens: Object.fromEntries(others) };
}

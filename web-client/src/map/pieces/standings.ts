import { figureOf, mountOf, riderOf, type Figure } from '../../fight/riding';
import { inInterlude, isDead, whoseTurn } from '../../fight/turns';
import { numbered } from '../../protocol/collections';
import type { Awareness, ConditionInfo, Handle, Token, View } from '../../protocol/generated';
import { placedTokens, type Placed } from '../../tools/things';
import { crowdedTokens } from './crowding';

/** What one character knows of a creature. */
export interface Pip {
  character: Handle;
  name: string;
  awareness: Awareness;
}

/** All that a token's drawing takes from the view. */
export interface Standing extends Placed {
  conditions: ConditionInfo[];
  /** There is no room for its name. */
  crowded: boolean;
  hasTurn: boolean;
  /** Where a rider is drawn. */
  saddle?: Figure;
  mount?: Token;
  rider?: Token;
  pips: Pip[];
}

/** In a fight it goes without saying that all who can see it do. */
function pipsOf({ tokens, order }: View, token: Token): Pip[] {
  const pips = numbered(token.noticed_by ?? {}).map(([character, awareness]) => {
    return { character, name: tokens[character]?.name ?? '', awareness };
  });
  const isPlain = ({ character, awareness }: Pip) =>
    awareness === 'seen' || tokens[character]?.health === 'down';
  return order.ranks.length > 0 && pips.every(isPlain) ? [] : pips;
}

/** The tokens of the view that is `shown`, which may trail the `latest`, at `scale` pixels a square. */
export function standingsOf(shown: View, latest: View, scale: number): Standing[] {
  const crowded = crowdedTokens(shown, scale);
  const acting = [...whoseTurn(latest), ...inInterlude(latest)];
  const tokenOf = (other?: Handle) => (other === undefined ? undefined : shown.tokens[other]);
  return placedTokens(shown).map(({ handle, token, place }) => {
    const rider = tokenOf(riderOf(shown, handle));
    return {
      handle,
      token,
      place,
      conditions: latest.table.conditions,
      crowded: crowded.has(handle),
      hasTurn: acting.includes(handle),
      saddle: token.mounted ? figureOf(shown, handle) : undefined,
      mount: tokenOf(mountOf(shown, handle)),
      rider,
      // A rider's speak for its mount.
      pips: rider || isDead(token) ? [] : pipsOf(latest, token),
    };
  });
}

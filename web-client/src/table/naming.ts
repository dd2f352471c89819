import type { Handle, SeatId, SeatInfo, Token, View } from '../protocol/generated';

/** A name without the number of its copy. */
export const commonName = (name: string): string => name.replace(/\s+\d+$/, '');

/** For the DM, a copy goes by the number that the party and the log give it. */
export function nameOf(token: Token | undefined): string {
  const { name = '', shown_as } = token ?? {};
  return shown_as && commonName(shown_as) === name ? shown_as : name;
}

/** For the DM, what the party calls it, if that is another name. */
export const aliasOf = (token: Token): string | undefined =>
  token.shown_as === nameOf(token) ? undefined : token.shown_as;

/** Such as "Snik", or "3 creatures". */
export function groupName({ tokens }: View, creatures: Handle[]): string {
  const [only] = creatures;
  if (only === undefined || creatures.length > 1) return `${creatures.length} creatures`;
  return nameOf(tokens[only]);
}

/** What a seat does at the table, as in "Brenna, Wolf". */
export function partOf({ seats, tokens }: View, seat: SeatId): string {
  const role = seats[seat]?.role;
  if (role === 'dm') return 'Runs the game';
  if (role === 'screen') return 'Shows what the party sees';
  const held = Object.values(tokens).filter(({ holder }) => holder === seat);
  return held.map(({ name }) => name).join(', ') || 'No character';
}

export function presenceOf({ away, online }: SeatInfo): string {
  if (away) return 'away';
  return online ? 'online' : 'offline';
}

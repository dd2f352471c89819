import type { Handle, SeatId, View } from '../protocol/generated';

/** Such as "Snik", or "3 creatures". */
export function groupName({ tokens }: View, creatures: Handle[]): string {
  const [only] = creatures;
  if (only === undefined || creatures.length > 1) return `${creatures.length} creatures`;
  return tokens[only]?.name ?? '';
}

/** What a seat does at the table, as in "Brenna, Wolf". */
export function partOf({ seats, tokens }: View, seat: SeatId): string {
  const role = seats[seat]?.role;
  if (role === 'dm') return 'Runs the game';
  if (role === 'screen') return 'Shows what the party sees';
  const held = Object.values(tokens).filter(({ holder }) => holder === seat);
  return held.map(({ name }) => name).join(', ') || 'No character';
}

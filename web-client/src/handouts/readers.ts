import { numbered } from '../protocol/collections';
import type { Readers, SeatId, View } from '../protocol/generated';

type Seats = View['seats'];

/** Those who could be shown a handout. */
export const audienceOf = (seats: Seats) => numbered(seats).filter(([, { role }]) => role !== 'dm');

export const reads = ({ all, seats }: Readers, seat: SeatId): boolean =>
  Boolean(all || seats?.includes(seat));

/** The same readers but for one seat, which is let in or left out. */
export function toggled(readers: Readers, seat: SeatId, seats: Seats): Readers {
  const ids = audienceOf(seats).map(([id]) => id);
  return { seats: ids.filter((id) => reads(readers, id) !== (id === seat)) };
}

/** Such as "everyone", or "Ana, Ben". It is empty for nobody. */
export function namesOf(readers: Readers, seats: Seats): string {
  if (readers.all) return 'everyone';
  const named = audienceOf(seats).filter(([id]) => reads(readers, id));
  return named.map(([, { name }]) => name).join(', ');
}

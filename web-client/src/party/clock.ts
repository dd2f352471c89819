// Times are in minutes since the midnight that began day 1.

const hour = 60;
const day = 24 * hour;
const dawn = 6 * hour;
const dusk = 18 * hour;

export const spans = {
  '1 minute': 1,
  '10 minutes': 10,
  '1 hour': hour,
  '8 hours': 8 * hour,
  '1 day': day,
};
export const units = { minutes: 1, hours: hour, days: day };

export const dayOf = (minutes: number): number => Math.floor(minutes / day) + 1;

/** Such as "14:20". */
export function timeOf(minutes: number): string {
  const parts = [Math.floor((minutes % day) / hour), minutes % hour];
  return parts.map((part) => String(part).padStart(2, '0')).join(':');
}

export function minutesAt(onDay: number, time: string): number {
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  return (onDay - 1) * day + hours * hour + minutes;
}

export const isDaytime = (minutes: number): boolean =>
  minutes % day >= dawn && minutes % day < dusk;

/** At dawn itself, it is a whole day. */
export const untilDawn = (minutes: number): number => day - ((minutes + day - dawn) % day);

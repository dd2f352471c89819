const dayMs = 24 * 60 * 60 * 1000;
const moments = new Intl.DateTimeFormat([], { dateStyle: 'medium', timeStyle: 'short' });

export const momentText = (time: number): string => moments.format(time);

/** In powers of ten, as the server's limits are. */
export function sizeText(bytes: number): string {
  const [size, unit] = bytes < 1e9 ? [Math.max(bytes / 1e6, 0.1), 'MB'] : [bytes / 1e9, 'GB'];
  return `${Number(size.toFixed(size < 10 ? 1 : 0))} ${unit}`;
}

export function timeLeftText(until: number, now: number): string {
  if (until - now < dayMs) return 'Less than a day left';
  const days = Math.round((until - now) / dayMs);
  return `${days} ${days === 1 ? 'day' : 'days'} left`;
}

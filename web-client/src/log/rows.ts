import type { LineNumber, LogLine } from '../protocol/generated';
import type { Lines } from './history.svelte';

export interface Row {
  number: LineNumber;
  line: LogLine;
  /** It has its day's heading above it. Today needs none at the top. */
  beginsDay: boolean;
}

export function rowsOf(lines: Lines, now: number): Row[] {
  const midnightBefore = (time: number) => new Date(time).setHours(0, 0, 0, 0);
  let day = midnightBefore(now);
  return lines.map(([number, line]) => {
    const before = day;
    day = midnightBefore(line.time);
    return { number, line, beginsDay: day !== before };
  });
}

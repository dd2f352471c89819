import type { Health, Token } from '../protocol/generated';
import { clamp } from '../protocol/geometry';

const grades: Record<Health, { part: number; tone: string }> = {
  hurt: { part: 0.75, tone: 'var(--good)' },
  bloodied: { part: 0.5, tone: 'var(--accent)' },
  failing: { part: 0.25, tone: 'var(--danger)' },
  down: { part: 0, tone: 'var(--danger)' },
};

/** How full a creature's bar is: exactly, if the seat has its numbers, or else by quarters. */
export function healthOf({ gauge, health }: Token): { part: number; tone: string } {
  const { part, tone } = health ? grades[health] : { ...grades.hurt, part: 1 };
  if (!gauge) return { part, tone };
  return { part: clamp(gauge.hit_points / Math.max(gauge.max_hit_points, 1), 0, 1), tone };
}

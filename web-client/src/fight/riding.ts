// Who rides whom, and where a rider is drawn.

import { numbered } from '../protocol/collections';
import type { Handle, Place, Token, View } from '../protocol/generated';
import { centreOf, plus, same, spans, type Spot } from '../protocol/geometry';
import { sizes } from '../protocol/words';
import { memoised } from '../store/memoised';
import { placeOf } from '../store/playback.svelte';
import { nameOf } from '../table/naming';
import { isDead } from './turns';

/** Where something is drawn: its middle, and its width in squares. */
export interface Figure {
  at: Spot;
  width: number;
}

/** The most of its mount's width that a rider takes up. */
const riderPart = 0.62;
/** To the right and up, in the rider's widths. It leaves the mount's middle free to be clicked. */
const saddleOffset = 0.4;

export function isLarger(one: Token, other: Token): boolean {
  const order = Object.keys(sizes);
  return order.indexOf(one.size) > order.indexOf(other.size);
}

function carries(mount?: Token, rider?: Token): boolean {
  if (!rider?.mounted || !rider.place || !mount?.place || mount.mounted) return false;
  return (
    !isDead(mount) && isLarger(mount, rider) && same(centreOf(mount.place), centreOf(rider.place))
  );
}

export function mountOf({ tokens }: View, rider: Handle): Handle | undefined {
  if (!tokens[rider]?.mounted) return undefined;
  return numbered(tokens).find(([, token]) => carries(token, tokens[rider]))?.[0];
}

/** Each token's rider is asked for after every beat, so the few who ride are listed once. */
const ridersAmong = memoised((tokens: View['tokens']) =>
  numbered(tokens).filter(([, { mounted }]) => mounted),
);

export function riderOf({ tokens }: View, mount: Handle): Handle | undefined {
  return ridersAmong(tokens).find(([, rider]) => carries(tokens[mount], rider))?.[0];
}

/** Leaves out each mount whose rider is among them, since the rider speaks for both. */
export function withoutMounts({ tokens }: View, creatures: Handle[]): Handle[] {
  const riders = creatures.filter((each) => tokens[each]?.mounted);
  return creatures.filter((each) => !riders.some((rider) => carries(tokens[each], tokens[rider])));
}

/** The squares that a creature takes up, which for a rider are its mount's. */
export function footingOf(view: View, creature: Handle): Place | undefined {
  return placeOf(view, mountOf(view, creature) ?? creature);
}

/** A rider sits on its mount's upper right. */
export function figureOf(view: View, creature: Handle): Figure | undefined {
  const token = view.tokens[creature];
  const footing = footingOf(view, creature);
  if (!footing) return undefined;
  const { span } = footing;
  if (!token?.mounted) return { at: centreOf(footing), width: span };
  const width = Math.min(riderPart * span, spans[token.size]);
  const offset = saddleOffset * width;
  return { at: plus(centreOf(footing), { x: offset, y: -offset }), width };
}

export const pairName = (rider: Token, mount: Token): string =>
  `${nameOf(rider)} on ${nameOf(mount)}`;

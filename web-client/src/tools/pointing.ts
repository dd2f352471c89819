// What the pointer is on, and whether this seat may drag it.

import { erasableAt, ownDrawing } from '../drawings/drawing';
import { riderOf } from '../fight/riding';
import { isBody } from '../fixtures/placement';
import { bannerReach } from '../map/pieces/banner';
import type { Handle, View } from '../protocol/generated';
import { distance } from '../protocol/geometry';
import type { Board } from './board.svelte';
import { thingAt, type Thing } from './things';
import type { Pointer } from './tool';

/** Drawings lie under all else. A finger that lands on nothing takes what is close by. */
export function thingUnder(board: Board, pointer: Pointer): Thing | undefined {
  const { banner, session } = board;
  const { scene } = session.store;
  const isOnBanner = banner && distance(banner, pointer.at) <= bannerReach * pointer.reach;
  if (isOnBanner && scene !== undefined) return { kind: 'banner', handle: scene };

  const within = (reach: number): Thing | undefined => {
    const thing = thingAt(board.shown, { ...pointer, reach });
    const handle = thing ? undefined : erasableAt(board, pointer.at, reach).at(-1);
    return handle === undefined ? thing : { kind: 'drawing', handle };
  };
  return within(pointer.reach) ?? (pointer.touch ? within(2 * pointer.reach) : undefined);
}

/** Who walks when a token is dragged. A mount that the seat does not command goes with its rider. */
export function walkerFor(view: View, token: Handle): Handle | undefined {
  return [token, riderOf(view, token)].find(
    (each) => each !== undefined && view.tokens[each]?.sheet,
  );
}

export function canDrag(board: Board, { kind, handle }: Thing): boolean {
  const { isDm, onlyWatches, view } = board.session.store;
  if (onlyWatches) return false;
  if (kind === 'token') return walkerFor(view, handle) !== undefined;
  if (kind === 'banner') return isDm;
  if (kind === 'fixture') return isDm && !isBody(view.fixtures[handle]);
  return kind === 'drawing' ? !!ownDrawing(board, handle) : kind === 'light' || kind === 'area';
}

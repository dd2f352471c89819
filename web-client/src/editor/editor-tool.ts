import { distance } from '../protocol/geometry';
import type { Pointer, Tool } from '../tools/tool';

export interface EditorTool extends Tool {
  /** Whether it is part of the way through something, which Escape would end. */
  readonly busy?: boolean;
}

/** A hand that shakes a little has still only clicked. */
export function isDrag(start: Pointer, now: Pointer): boolean {
  return distance(start.at, now.at) > now.reach / 2;
}

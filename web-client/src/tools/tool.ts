import type { Spot } from '../protocol/geometry';

export interface Pointer {
  at: Spot;
  /** The radius of a door's or light's badge at this zoom, in squares. */
  reach: number;
  shift: boolean;
  alt: boolean;
  /** A finger: it cannot hover, and is less exact. */
  touch?: boolean;
}

/** A state machine over one pointer. It reads the store and sends commands, and knows no DOM. */
export interface Tool {
  down(pointer: Pointer): void;
  move(pointer: Pointer): void;
  up(pointer: Pointer): void;
  cancel(): void;
  /** Stands in for `cancel` when the pointer only leaves the map or turns to panning. */
  interrupt?(): void;
  /** Stands in for the map's menu. */
  menu?(pointer: Pointer): void;
}

/** What the pointer does between going down and coming up. */
export type Drag = Pick<Tool, 'move' | 'up' | 'cancel'>;

export const idleTool: Tool = { down() {}, move() {}, up() {}, cancel() {} };

import type { Errand } from '../fight/errand';
import type * as wire from '../protocol/generated';
import type { Spot } from '../protocol/geometry';
import type { Shape } from '../protocol/shapes';
import type { LightFields } from './drafts.svelte';

export interface Move {
  creature: wire.Handle;
  from: wire.Square;
  to: wire.Square;
}

export interface Moves {
  kind: 'moves';
  moves: Move[];
  lifting: boolean;
  slow?: boolean;
  route?: wire.Route;
  /** On an overview map, in its own units. */
  length?: string;
  refusal?: string;
  errand?: Errand;
}

/** What a gesture under way draws on the map. It never leaves this tab. */
export type Sketch =
  | { kind: 'box'; from: Spot; to: Spot }
  | { kind: 'square'; at: wire.Square; span?: number }
  | { kind: 'light' | 'beam'; light: LightFields; at: Spot }
  | { kind: 'area'; shape: Shape }
  | { kind: 'fixture'; fixture: wire.FixtureInfo }
  | { kind: 'heading' | 'banner'; at: Spot }
  | { kind: 'brush'; points: Spot[]; radius: wire.Feet; reveal: boolean }
  | { kind: 'drawing'; drawing: wire.DrawingDraft; replaces?: wire.Handle }
  | { kind: 'erasing'; drawings: wire.Handle[] }
  | Moves;

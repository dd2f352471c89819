// The dots by which what is selected is reshaped or turned.

import type { Command, Cone } from '../protocol/generated';
import {
  bearingOf,
  centreOf,
  distance,
  heading,
  minus,
  plus,
  spotOf,
  type Spot,
} from '../protocol/geometry';
import { gripsOf, withGripAt } from '../protocol/shapes';
import type { Board } from './board.svelte';
import type { LightFields } from './drafts.svelte';
import { areaDrag, sketchDrag } from './drags';
import type { Sketch } from './sketch';
import type { Drag, Pointer } from './tool';

export interface Grip {
  at: Spot;
  /** Where it points, if it turns a cone of light. */
  facing?: number;
  drag(): Drag;
}

interface Beam {
  pivot: Spot;
  /** From the pivot to the grip, in squares. */
  arm: number;
  light: LightFields & { cone: Cone };
  turn(facing: number): Command;
}

const degreesPerNotch = 5;

function beamGrip(board: Board, { pivot, arm, light, turn }: Beam): Grip {
  const towards = (at: Spot) => bearingOf(minus(at, pivot), degreesPerNotch);
  const sketchAt = (at: Spot): Sketch => {
    const cone = { ...light.cone, facing: towards(at) };
    return { kind: 'beam', light: { ...light, cone }, at: pivot };
  };
  return {
    at: plus(pivot, heading(light.cone.facing, arm)),
    facing: light.cone.facing,
    drag: () => sketchDrag(board, sketchAt, ({ at }) => void board.session.send(turn(towards(at)))),
  };
}

function placedBeam({ selectedLight: handle, view }: Board): Beam | undefined {
  const light = handle === undefined ? undefined : view.lights[handle]?.light;
  if (handle === undefined || !light?.cone) return undefined;
  const { cone } = light;
  return {
    pivot: spotOf(light.at),
    arm: 1.5,
    light: { ...light, cone },
    turn: (facing) => ({ type: 'edit-light', light: handle, cone: { ...cone, facing } }),
  };
}

function carriedBeam({ commanded: [creature], view }: Board): Beam | undefined {
  const { place, sheet } = (creature !== undefined && view.tokens[creature]) || {};
  const source = view.table.light_sources.find(({ id }) => id === sheet?.light);
  if (creature === undefined || !place || !sheet || !source?.cone) return undefined;
  return {
    pivot: centreOf(place),
    arm: place.span / 2 + 0.25,
    light: { ...source, cone: { facing: sheet.facing, width: source.cone } },
    turn: (facing) => ({ type: 'edit-creature', creature, edit: { facing } }),
  };
}

export function gripsOn(board: Board): Grip[] {
  if (board.session.store.onlyWatches) return [];
  const area = board.selectedArea;
  const shape = area !== undefined && board.view.areas[area]?.shape;
  if (shape) {
    return gripsOf(shape).map((at, grip) => ({
      at,
      drag: () => areaDrag(board, area, (was, to) => withGripAt(was, grip, to)),
    }));
  }
  const beam = placedBeam(board) ?? carriedBeam(board);
  return beam ? [beamGrip(board, beam)] : [];
}

export function gripAt(board: Board, { at, reach }: Pointer): Grip | undefined {
  return gripsOn(board).find((grip) => distance(grip.at, at) <= reach);
}

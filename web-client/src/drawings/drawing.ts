// What a seat may do to the drawings in its scene.

import { numbered } from '../protocol/collections';
import type { DrawingDraft, Handle } from '../protocol/generated';
import { pointAt, type Spot } from '../protocol/geometry';
import type { Board } from '../tools/board.svelte';
import type { Pen } from './pen.svelte';
import { touches } from './tracings';

/** Only its maker may move or change one. */
export function ownDrawing({ session, view }: Board, handle: Handle): DrawingDraft | undefined {
  const info = view.drawings[handle];
  return info?.maker === session.store.seat ? info?.drawing : undefined;
}

export function erasable(board: Board): Handle[] {
  const { isDm, onlyWatches } = board.session.store;
  return numbered(onlyWatches ? {} : board.view.drawings)
    .map(([handle]) => handle)
    .filter((handle) => isDm || ownDrawing(board, handle));
}

/** The topmost comes last. */
export function erasableAt(board: Board, at: Spot, reach: number): Handle[] {
  return erasable(board).filter((handle) => {
    const drawing = board.view.drawings[handle]?.drawing;
    return drawing && touches(drawing, at, reach);
  });
}

export async function draw({ session }: Board, drawing: DrawingDraft, replaces?: Handle) {
  const { scene } = session.store;
  return scene === undefined ? undefined : session.send({ type: 'draw', scene, drawing, replaces });
}

export function erase({ session }: Board, drawings: Handle[]): void {
  if (drawings.length > 0) void session.send({ type: 'erase', drawings });
}

/** Asks for the words of a new text or note. */
export function write(board: Board, pen: Pen, kind: 'text' | 'pin', at: Spot): void {
  const words = { at: pointAt(board.onMap(at)), text: '' };
  const drawing = pen.draft(
    kind === 'pin' ? { type: 'pin', title: '', ...words } : { type: 'label', ...words },
  );
  board.dialog = { name: 'writing', drawing };
}

/** A note opens to be read; anything else is only selected. */
export function pickDrawing(board: Board, handle: Handle): void {
  const drawing = board.view.drawings[handle]?.drawing;
  board.selectDrawing(handle);
  if (drawing?.tracing.type === 'pin') board.dialog = { name: 'writing', drawing, handle };
}

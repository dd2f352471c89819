import { erase } from '../drawings/drawing';
import type { Board } from './board.svelte';

export function removeSelected(board: Board): void {
  const { session, selectedLight: light, selectedArea: area } = board;
  const { selectedDrawing: drawing, selectedFixture: fixture } = board;
  if (drawing !== undefined && board.view.drawings[drawing]) erase(board, [drawing]);
  if (area !== undefined) void session.send({ type: 'remove-area', area });
  if (light !== undefined) void session.send({ type: 'remove-light', light });
  if (fixture !== undefined) void session.send({ type: 'remove-fixture', fixture });
  for (const creature of session.store.isDm ? board.commanded : []) {
    void session.send({ type: 'remove-creature', creature });
  }
  board.select([]);
}

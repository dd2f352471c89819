import type { Camera } from '../map/camera.svelte';
import { plus, type Spot } from '../protocol/geometry';
import { snapped } from '../protocol/shapes';
import { arrows, isInDialog, isTyping, isWithin } from '../table/key-events';
import type { Editor } from './editor.svelte';
import { modes } from './modes';

/** An arrow moves what is selected by a square, or else a cursor by half of one. */
function arrow(editor: Editor, camera: Camera, by: Spot, shift: boolean): void {
  const { bench, cursor } = editor;
  if (editor.mode === 'pick' && bench.hasSelection && !shift) return editor.nudge(by);
  const from = cursor ?? snapped(camera.centre);
  const at = bench.board.onMap(plus(from, { x: by.x / 2, y: by.y / 2 }));
  editor.cursor = at;
  editor.tool.move({ at, reach: camera.badgeRadius, shift, alt: false });
  camera.reveal(at, 1);
  // Enter is now for the cursor, and not for the button that took the tool.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** It clicks at the cursor, or else ends a chain. */
function enter({ cursor, tool }: Editor, camera: Camera, shift: boolean): void {
  if (!cursor) return tool.cancel();
  const pointer = { at: cursor, reach: camera.badgeRadius, shift, alt: false };
  tool.down(pointer);
  tool.up(pointer);
}

function actionOf(editor: Editor, camera: Camera, event: KeyboardEvent) {
  const { key, shiftKey } = event;
  const { bench } = editor;
  if (event.ctrlKey || event.metaKey) {
    const selectAll = () => {
      editor.use('pick');
      bench.selectAll();
    };
    const copy = () => editor.copy() && bench.board.session.toasts.show('Copied.');
    const copiesText = key === 'c' && !getSelection()?.isCollapsed;
    return copiesText ? undefined : { a: selectAll, c: copy, v: () => editor.paste() }[key];
  }
  const by = arrows[key.toLowerCase()];
  if (by) return () => arrow(editor, camera, by, shiftKey);
  const mode = /^[1-9]$/.test(key) && modes[Number(key) - 1]?.mode;
  if (mode) return () => editor.use(mode);
  if (key === 'Delete' || key === 'Backspace') return () => bench.removeSelected();
  if (key === 'Escape') return () => editor.escape();
  const presses = isWithin(event, 'button, a, summary, [role=button]') && !editor.tool.busy;
  return key === 'Enter' && !presses ? () => enter(editor, camera, shiftKey) : undefined;
}

export function keyDown(editor: Editor, camera: Camera, event: KeyboardEvent): void {
  if (event.altKey || isInDialog(event)) return;
  if (isTyping(event) && event.key !== 'Escape') return;
  const action = actionOf(editor, camera, event);
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}

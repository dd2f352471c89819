import { useDesk, type Desk } from '../table/desk.svelte';
import { Editor } from './editor.svelte';

const editors = new WeakMap<Desk, Editor>();

/** The desk's editor. The desk does not hold it, so that no player has to load it. */
export function useEditor(): Editor {
  const desk = useDesk();
  const editor = editors.get(desk) ?? new Editor(desk.board, desk.toolbox);
  editors.set(desk, editor);
  return editor;
}

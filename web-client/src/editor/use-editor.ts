import { memoised } from '../store/memoised';
import { useDesk, type Desk } from '../table/desk.svelte';
import { Editor } from './editor.svelte';

const editorOf = memoised(({ board, toolbox }: Desk) => new Editor(board, toolbox));

/** The desk's editor. The desk does not hold it, so that no player has to load it. */
export const useEditor = (): Editor => editorOf(useDesk());

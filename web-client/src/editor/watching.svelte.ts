import { untrack } from 'svelte';
import type { Session } from '../store/session.svelte';
import type { Editor } from './editor.svelte';

/** The search for gaps waits for a pause in the drawing. */
const restMs = 300;

/** Keeps the plan and its gaps coming while the calling component lives. */
export function watchPlan(session: Session, editor: Editor): void {
  const { connection, store } = session;
  const plan = $derived(store.view.plan);

  // A new socket knows nothing of what the last one was asked.
  $effect(() => {
    if (session.status !== 'live') return;
    void session.find({ type: 'show-plan', shown: true }).then((found) => {
      if (found?.type === 'wall-presets') editor.bench.presets = found.kinds;
    });
    return () => void connection.ask({ type: 'show-plan', shown: false });
  });

  $effect(() => {
    void store.scene;
    untrack(() => {
      editor.tool.cancel();
      editor.gaps = [];
      if (editor.mode !== 'put' && !editor.offers(editor.mode)) editor.use('pick');
    });
  });

  $effect(() => {
    const { scene } = store;
    if (scene === undefined || Object.keys(plan).length === 0) return void (editor.gaps = []);
    let wanted = true;
    const resting = setTimeout(async () => {
      const found = await connection.find({ type: 'find-gaps', scene });
      if (wanted) editor.gaps = found?.type === 'gaps' ? found.fillers : [];
    }, restMs);
    return () => {
      wanted = false;
      clearTimeout(resting);
    };
  });
}

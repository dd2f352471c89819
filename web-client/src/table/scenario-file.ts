import type { Session } from '../store/session.svelte';
import { download } from './download';

/** Downloads the scene on screen as a file for `earshot scenario`. */
export async function saveScenario(session: Session): Promise<void> {
  const { scene, sceneInfo } = session.store;
  if (scene === undefined) return;
  const found = await session.find({ type: 'save-scenario', scene });
  if (found?.type !== 'scenario-file') return;
  download(`${sceneInfo?.name}.json`, 'application/json', found.json);
}

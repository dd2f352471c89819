import type { Session } from '../store/session.svelte';

/** Downloads the scene on screen as a file for `earshot scenario`. */
export async function saveScenario(session: Session): Promise<void> {
  const { scene, sceneInfo } = session.store;
  if (scene === undefined) return;
  const found = await session.find({ type: 'save-scenario', scene });
  if (found?.type !== 'scenario-file') return;
  const href = URL.createObjectURL(new Blob([found.json], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: `${sceneInfo?.name}.json` }).click();
  URL.revokeObjectURL(href);
}

// The scene on screen, kept in the tab's history entry so that a reload returns to it.

import type { Handle } from '../protocol/generated';

export function bookmarkedScene(): Handle | undefined {
  return (history.state as { scene?: Handle } | null)?.scene;
}

export function bookmarkScene(scene: Handle): void {
  history.replaceState({ scene }, '');
}

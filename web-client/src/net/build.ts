const key = 'earshot.reloaded-for';

/** Reloads once for each other build that the server names, so a stale cache cannot loop it. */
export function reloadIfStale(serverBuild: string): void {
  if (serverBuild === import.meta.env.BUILD_ID) return;
  if (sessionStorage.getItem(key) === serverBuild) return;
  sessionStorage.setItem(key, serverBuild);
  location.reload();
}

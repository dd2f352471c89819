/** The page stays where it is, whatever the answer. Without a `name`, the server gives one. */
export function downloadFrom(href: string, name = ''): void {
  Object.assign(document.createElement('a'), { href, download: name }).click();
}

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  downloadFrom(href, name);
  URL.revokeObjectURL(href);
}

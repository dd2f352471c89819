// The browser's file chooser. Nothing is called if that is cancelled.

function ask(options: { accept?: string; multiple?: boolean }, chosen: (files: File[]) => unknown) {
  const input = Object.assign(document.createElement('input'), { type: 'file', ...options });
  input.onchange = () => chosen([...(input.files ?? [])]);
  input.click();
}

/** Any number, of any type. */
export function chooseFiles(chosen: (files: File[]) => unknown): void {
  ask({ multiple: true }, chosen);
}

export function chooseFile(accept: string, chosen: (file: File) => unknown): void {
  ask({ accept }, ([file]) => file && chosen(file));
}

export function choosePicture(chosen: (file: File) => unknown): void {
  chooseFile('image/png,image/jpeg,image/webp', chosen);
}

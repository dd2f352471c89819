/** Opens the browser's file chooser. Nothing is called if that is cancelled. */
export function choosePicture(chosen: (file: File) => unknown): void {
  const input = document.createElement('input');
  input.type = 'file';
  input.accept = 'image/png,image/jpeg,image/webp';
  input.onchange = () => input.files?.[0] && chosen(input.files[0]);
  input.click();
}

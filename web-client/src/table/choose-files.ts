export const pictureTypes = 'image/png,image/jpeg,image/webp';

/** Asks for one file of the `accept`ed types, or else for any number of any type. */
export function chooseFiles(chosen: (files: File[]) => unknown, accept = ''): void {
  const input = document.createElement('input');
  Object.assign(input, { type: 'file', accept, multiple: !accept });
  input.onchange = () => chosen([...(input.files ?? [])]);
  input.click();
}

/** A PNG that the browser paints: red on its left half, and blue on its right. */
export async function redAndBlue({ page }, width, height) {
  const bytes = await page.evaluate(
    async ([width, height]) => {
      const canvas = new OffscreenCanvas(width, height);
      const pen = canvas.getContext('2d');
      ['red', 'blue'].forEach((colour, half) => {
        pen.fillStyle = colour;
        pen.fillRect((half * width) / 2, 0, width / 2, height);
      });
      return [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())];
    },
    [width, height],
  );
  return { name: 'picture.png', mimeType: 'image/png', buffer: Buffer.from(bytes) };
}

/** Presses a button that asks for a file, and gives it one. */
export async function upload(tab, button, file) {
  const chooser = tab.page.waitForEvent('filechooser');
  await tab.press(button);
  await (await chooser).setFiles(file);
}

/** Whether the picture of an `img` or an SVG `image` is, on the whole, red, blue or both. */
export function tintOf(element) {
  return element.evaluate(async (image) => {
    const answer = await fetch(image.getAttribute('src') ?? image.getAttribute('href'));
    const pen = new OffscreenCanvas(8, 8).getContext('2d');
    pen.drawImage(await createImageBitmap(await answer.blob()), 0, 0, 8, 8);
    const isRed = (x) => pen.getImageData(x, 4, 1, 1).data[0] > 128;
    if (isRed(1) !== isRed(6)) return 'both';
    return isRed(1) ? 'red' : 'blue';
  });
}

/** A square canvas in memory, to paint a texture on. */
export function paper(side: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('This browser cannot paint on a canvas.');
  return pen;
}

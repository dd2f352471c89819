import { pictureBox, Pyramid } from '../../map/ground/pyramid';
import { pictureInfo, pictureTile } from '../../net/api';
import type { Handle, SeatAddress } from '../../protocol/generated';
import type { Spot } from '../../protocol/geometry';
import { edgesOf, type Edges } from './grid-lines';

export interface WholePicture {
  /** Its true size. The copy at `url` is `shrunk` times smaller. */
  pixels: Spot;
  shrunk: number;
  url: string;
  edges: Edges;
}

const mostSide = 3000;

/** Puts a scene's tiles together again, at the sharpest level that is not too large to search. */
export async function wholePicture(
  dm: SeatAddress,
  scene: Handle,
  signal: AbortSignal,
): Promise<WholePicture> {
  const info = await pictureInfo(dm, scene);
  const { width, height, tile_side } = info;
  const level = Math.max(Math.ceil(Math.log2(Math.max(width, height) / mostSide)), 0);
  const shrunk = 2 ** level;
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: Math.ceil(width / shrunk), height: Math.ceil(height / shrunk) });
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('This browser cannot draw the picture.');

  const all = pictureBox({ columns: 1, rows: 1 });
  const tiles = new Pyramid(info, all).tilesIn(all, level).map(async (tile) => {
    const bitmap = await createImageBitmap(await pictureTile(dm, scene, tile, signal));
    pen.drawImage(bitmap, tile.column * tile_side, tile.row * tile_side);
    bitmap.close();
  });
  await Promise.all(tiles);
  const edges = edgesOf(pen.getImageData(0, 0, canvas.width, canvas.height));
  // A browser shrinks an image smoothly, where a canvas's fine lines would shimmer.
  const url = canvas.toDataURL('image/jpeg', 0.92);
  return { pixels: { x: width, y: height }, shrunk, url, edges };
}

import { BufferImageSource } from 'pixi.js';
import { chunkCells, shadeSide } from './neighbourhood';

export const regionChunks = 4;
export const cellTextureSide = regionChunks * chunkCells + 2;

/** Four bytes for each cell of a region, and for a rim of one. */
export class CellTexture {
  readonly #pixels = new Uint8Array(4 * cellTextureSide ** 2);
  readonly source = new BufferImageSource({
    resource: this.#pixels,
    width: cellTextureSide,
    height: cellTextureSide,
    format: 'rgba8unorm',
    alphaMode: 'no-premultiply-alpha',
  });

  /** Takes the pixels of one chunk, which is counted from the map's corner. */
  set(column: number, row: number, pixels: Uint8ClampedArray): void {
    const left = (column % regionChunks) * chunkCells;
    const top = (row % regionChunks) * chunkCells;
    for (let y = 0; y < shadeSide; y++) {
      const line = pixels.subarray(4 * y * shadeSide, 4 * (y + 1) * shadeSide);
      this.#pixels.set(line, 4 * ((top + y) * cellTextureSide + left));
    }
  }
}

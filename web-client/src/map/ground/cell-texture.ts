import { BufferImageSource } from 'pixi.js';
import { cellsPerSquare, squaresPerChunk } from '../../protocol/geometry';

export const regionChunks = 4;
export const regionSquares = regionChunks * squaresPerChunk;
/** It has a rim of one cell from its neighbours, so that filtering shows no seam. */
export const cellTextureSide = regionSquares * cellsPerSquare + 2;

/** Four bytes for each cell of a region. */
export class CellTexture {
  readonly #pixels = new Uint32Array(cellTextureSide ** 2);
  readonly source = new BufferImageSource({
    resource: new Uint8Array(this.#pixels.buffer),
    width: cellTextureSide,
    height: cellTextureSide,
    format: 'rgba8unorm',
    alphaMode: 'no-premultiply-alpha',
  });

  /** Takes the pixels of a square, counted from the region's corner, as far as they fall on it. */
  set(column: number, row: number, pixels: Uint32Array): void {
    for (let cell = 0; cell < pixels.length; cell++) {
      const x = column * cellsPerSquare + (cell % cellsPerSquare) + 1;
      const y = row * cellsPerSquare + Math.floor(cell / cellsPerSquare) + 1;
      if (x < 0 || y < 0 || x >= cellTextureSide || y >= cellTextureSide) continue;
      this.#pixels[y * cellTextureSide + x] = pixels[cell] ?? 0;
    }
  }
}

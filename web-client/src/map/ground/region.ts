import {
  BufferImageSource,
  CanvasSource,
  Geometry,
  GlProgram,
  Mesh,
  Shader,
  type TextureSource,
} from 'pixi.js';
import type { Glow, MapSize } from '../../protocol/generated';
import { feetPerSquare, spotOf, squaresPerChunk, type Spot } from '../../protocol/geometry';
import { drawnSquare } from '../camera.svelte';
import { paper } from './paper';
import fragment from './ground.frag?raw';
import vertex from './ground.vert?raw';
import { chunkCells, shadeSide } from './neighbourhood';

export const regionChunks = 4;
const regionSquares = regionChunks * squaresPerChunk;
const shadeWidth = regionChunks * chunkCells + 2;
const glowWidth = regionSquares * 4 + 2;

/** A texture for the ground, and how many squares one copy of it covers. */
export interface Floor {
  source: TextureSource;
  size: MapSize;
}

function radiusOf({ bright, dim }: Glow): number {
  return (bright + dim) / feetPerSquare;
}

/** A block of chunks that is one draw call, and is uploaded again only when it changes. */
export class Region {
  readonly mesh: Mesh<Geometry, Shader>;
  readonly #origin: Spot;
  readonly #pixels = new Uint8Array(4 * shadeWidth * shadeWidth);
  readonly #shade = new BufferImageSource({
    resource: this.#pixels,
    width: shadeWidth,
    height: shadeWidth,
    format: 'rgba8unorm',
    alphaMode: 'no-premultiply-alpha',
  });
  readonly #glowPaper = paper(glowWidth);
  readonly #glow = new CanvasSource({ resource: this.#glowPaper.canvas });
  #glowsDrawn = '[]';

  constructor(column: number, row: number, map: MapSize, floor: Floor, forDm: boolean) {
    const origin = (this.#origin = { x: column * regionSquares, y: row * regionSquares });
    const width = Math.min(regionSquares, map.columns - origin.x);
    const height = Math.min(regionSquares, map.rows - origin.y);
    const corners = (place: (x: number, y: number) => number[]) => {
      return [place(0, 0), place(width, 0), place(width, height), place(0, height)].flat();
    };
    const insideRim = (side: number) => {
      return corners((...at) => at.map((each) => (1 + (each / regionSquares) * (side - 2)) / side));
    };
    const { columns, rows } = floor.size;
    const geometry = new Geometry({
      attributes: {
        aPosition: corners((x, y) => [(origin.x + x) * drawnSquare, (origin.y + y) * drawnSquare]),
        aGround: corners((x, y) => [(origin.x + x) / columns, (origin.y + y) / rows]),
        aShade: insideRim(shadeWidth),
        aGlow: insideRim(glowWidth),
      },
      indexBuffer: [0, 1, 2, 0, 2, 3],
    });
    const shader = new Shader({
      glProgram: GlProgram.from({ vertex, fragment, preferredFragmentPrecision: 'highp' }),
      resources: {
        uGround: floor.source,
        uShade: this.#shade,
        uGlow: this.#glow,
        viewer: { uDm: { value: Number(forDm), type: 'f32' } },
      },
    });
    this.mesh = new Mesh({ geometry, shader });
  }

  /** Takes the pixels of one of its chunks, which is counted from the map's corner. */
  setShade(column: number, row: number, pixels: Uint8ClampedArray): void {
    const left = (column % regionChunks) * chunkCells;
    const top = (row % regionChunks) * chunkCells;
    for (let y = 0; y < shadeSide; y++) {
      const line = pixels.subarray(4 * y * shadeSide, 4 * (y + 1) * shadeSide);
      this.#pixels.set(line, 4 * ((top + y) * shadeWidth + left));
    }
  }

  uploadShade(): void {
    this.#shade.update();
  }

  setGlows(all: Glow[]): void {
    const glows = all.filter((glow) => this.#isReachedBy(glow));
    const signature = JSON.stringify(glows);
    if (signature === this.#glowsDrawn) return;
    this.#glowsDrawn = signature;

    const pen = this.#glowPaper;
    pen.reset();
    pen.fillRect(0, 0, glowWidth, glowWidth);
    pen.globalCompositeOperation = 'screen';
    const scale = (glowWidth - 2) / regionSquares;
    pen.setTransform(scale, 0, 0, scale, 1 - this.#origin.x * scale, 1 - this.#origin.y * scale);
    for (const glow of glows) {
      const { x, y } = spotOf(glow.at);
      const radius = radiusOf(glow);
      const gradient = pen.createRadialGradient(x, y, 0, x, y, radius);
      gradient.addColorStop(0, glow.color);
      gradient.addColorStop(0.45, `${glow.color}a0`);
      gradient.addColorStop(1, `${glow.color}00`);
      pen.fillStyle = gradient;
      pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
    }
    this.#glow.update();
  }

  destroy(): void {
    const { geometry, shader } = this.mesh;
    this.mesh.destroy();
    for (const part of [geometry, shader, this.#shade, this.#glow]) part?.destroy();
  }

  #isReachedBy(glow: Glow): boolean {
    const { x, y } = spotOf(glow.at);
    const half = regionSquares / 2;
    const away = Math.max(Math.abs(x - this.#origin.x - half), Math.abs(y - this.#origin.y - half));
    return away <= half + radiusOf(glow);
  }
}

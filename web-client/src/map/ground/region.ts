import { CanvasSource, Geometry, GlProgram, Mesh, Shader, Texture } from 'pixi.js';
import type { Glow, MapSize } from '../../protocol/generated';
import { feetPerSquare, spotOf, type Spot } from '../../protocol/geometry';
import { drawnSquare } from '../camera.svelte';
import { CellTexture, cellTextureSide, regionSquares } from './cell-texture';
import type { Floor } from './floor';
import { paper } from './paper';
import fragment from './ground.frag?raw';
import vertex from './ground.vert?raw';
import type { Shade } from './shade';

const glowWidth = regionSquares * 4 + 2;

function radiusOf({ bright, dim }: Glow): number {
  return (bright + dim) / feetPerSquare;
}

/** A block of chunks that is one draw call, and is uploaded again only when it changes. */
export class Region {
  readonly mesh: Mesh<Geometry, Shader>;
  readonly #origin: Spot;
  readonly #shade = new CellTexture();
  /** Made when there is first something in the air. */
  #air?: CellTexture;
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
    const geometry = new Geometry({
      attributes: {
        aPosition: corners((x, y) => [(origin.x + x) * drawnSquare, (origin.y + y) * drawnSquare]),
        aShade: insideRim(cellTextureSide),
        aGlow: insideRim(glowWidth),
      },
      indexBuffer: [0, 1, 2, 0, 2, 3],
    });
    const shader = new Shader({
      glProgram: GlProgram.from({ vertex, fragment, preferredFragmentPrecision: 'highp' }),
      resources: {
        uGround: floor.source,
        placing: floor.placing,
        uShade: this.#shade.source,
        uAir: Texture.EMPTY.source,
        uGlow: this.#glow,
        viewer: { uDm: { value: Number(forDm), type: 'f32' } },
      },
    });
    this.mesh = new Mesh({ geometry, shader });
  }

  /** Takes the pixels of a square on it or on its rim, which is counted from the map's corner. */
  setShade(x: number, y: number, { packed, packedAir, hasAir }: Shade): void {
    const [column, row] = [x - this.#origin.x, y - this.#origin.y];
    this.#shade.set(column, row, packed);
    if (hasAir && !this.#air && this.mesh.shader) {
      this.#air = new CellTexture();
      this.mesh.shader.resources.uAir = this.#air.source;
    }
    this.#air?.set(column, row, packedAir);
  }

  uploadShade(): void {
    this.#shade.source.update();
    this.#air?.source.update();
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
      // A canvas counts its angles from the east.
      const { facing, width } = glow.cone ?? { facing: 0, width: 360 };
      const edge = (side: number) => ((facing - 90 + (side * width) / 2) * Math.PI) / 180;
      pen.beginPath();
      pen.arc(x, y, radius, edge(-1), edge(1));
      pen.lineTo(x, y);
      pen.fill();
    }
    this.#glow.update();
  }

  destroy(): void {
    const { geometry, shader } = this.mesh;
    this.mesh.destroy();
    for (const part of [geometry, shader, this.#shade.source, this.#air?.source, this.#glow])
      part?.destroy();
  }

  #isReachedBy(glow: Glow): boolean {
    const { x, y } = spotOf(glow.at);
    const half = regionSquares / 2;
    const away = Math.max(Math.abs(x - this.#origin.x - half), Math.abs(y - this.#origin.y - half));
    return away <= half + radiusOf(glow);
  }
}

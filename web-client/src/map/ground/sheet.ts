import { Buffer, BufferUsage, Container, Geometry, GlProgram, Mesh, Shader } from 'pixi.js';
import { chunkKey, chunkOf } from '../../protocol/geometry';
import { regionChunks } from './cell-texture';
import fragment from './ink.frag?raw';
import vertex from './ink.vert?raw';
import { numbersPerCorner } from './penwork';

interface Leaf {
  chunks: Map<string, Float32Array>;
  corners: Buffer;
  mesh: Mesh<Geometry, Shader>;
}

/** Flat-coloured triangles, set a chunk at a time and drawn a region at a time. */
export class Sheet {
  readonly container = new Container();
  readonly #leaves = new Map<string, Leaf>();
  readonly #stale = new Set<Leaf>();
  readonly #shader: Shader;

  constructor(opacity: number) {
    this.#shader = new Shader({
      glProgram: GlProgram.from({ vertex, fragment }),
      resources: { pen: { uOpacity: { value: opacity, type: 'f32' } } },
    });
  }

  set(chunk: string, triangles: Float32Array): void {
    const [column, row] = chunkOf(chunk);
    const key = chunkKey(Math.floor(column / regionChunks), Math.floor(row / regionChunks));
    const leaf = this.#leaves.get(key) ?? this.#newLeaf();
    this.#leaves.set(key, leaf);
    leaf.chunks.set(chunk, triangles);
    this.#stale.add(leaf);
  }

  /** Returns whether anything was set since the last time. */
  upload(): boolean {
    const changed = this.#stale.size > 0;
    for (const { chunks, corners, mesh } of this.#stale) {
      const parts = [...chunks.values()];
      const all = new Float32Array(parts.reduce((sum, { length }) => sum + length, 0));
      parts.reduce((place, part) => (all.set(part, place), place + part.length), 0);
      mesh.visible = all.length > 0;
      if (mesh.visible) corners.data = all;
    }
    this.#stale.clear();
    return changed;
  }

  destroy(): void {
    for (const { mesh } of this.#leaves.values()) mesh.geometry.destroy(true);
    this.container.destroy({ children: true });
    this.#shader.destroy();
  }

  #newLeaf(): Leaf {
    const usage = BufferUsage.VERTEX | BufferUsage.COPY_DST;
    const corners = new Buffer({ data: new Float32Array(numbersPerCorner), usage });
    const layout = { buffer: corners, stride: numbersPerCorner * Float32Array.BYTES_PER_ELEMENT };
    const geometry = new Geometry({
      attributes: {
        aPosition: { ...layout, format: 'float32x2', offset: 0 },
        aColor: { ...layout, format: 'float32x3', offset: 2 * Float32Array.BYTES_PER_ELEMENT },
      },
    });
    const mesh = this.container.addChild(new Mesh({ geometry, shader: this.#shader }));
    return { chunks: new Map(), corners, mesh };
  }
}

import { Container } from 'pixi.js';
import { changedKeys } from '../../protocol/collections';
import type { MapSize, View } from '../../protocol/generated';
import { chunkKey, chunkOf, squaresPerChunk } from '../../protocol/geometry';
import { Region, regionChunks, type Floor } from './region';
import { neighbourhood, shade } from './shade';

/** A changed chunk's soft edges reach into the eight around it. */
function withNeighbours(keys: string[]): Set<string> {
  const steps = [-1, 0, 1];
  return new Set(
    keys.map(chunkOf).flatMap(([column, row]) => {
      return steps.flatMap((down) => steps.map((right) => chunkKey(column + right, row + down)));
    }),
  );
}

/** The floor under its light and fog. Where nothing is known there is no region, only black. */
export class FloorLayer {
  readonly container = new Container();
  readonly #regions = new Map<string, Region>();

  constructor(
    private readonly size: MapSize,
    private readonly floor: Floor,
    private readonly forDm: boolean,
  ) {}

  /** Returns whether anything changed. */
  update(before: View, view: View): boolean {
    const stale = withNeighbours([
      ...changedKeys(before.sight, view.sight),
      ...changedKeys(before.explored, view.explored),
    ]);
    const touched = new Set<Region>();
    // Most of a large map is chunk after chunk of the same light.
    const alike = new Map<string, Uint8ClampedArray>();
    for (const [column, row] of [...stale].map(chunkOf)) {
      if (!this.#holds(column, row)) continue;
      const around = neighbourhood(view, this.size, column, row);
      const signature = Object.values(around).flat().join('');
      const pixels = alike.get(signature) ?? shade(around);
      alike.set(signature, pixels);
      const region = this.#regionOf(column, row);
      region.setShade(column, row, pixels);
      touched.add(region);
    }
    for (const region of touched) region.uploadShade();

    const glowing = before.glows === view.glows ? touched : new Set(this.#regions.values());
    for (const region of glowing) region.setGlows(view.glows);
    return glowing.size > 0;
  }

  destroy(): void {
    for (const region of this.#regions.values()) region.destroy();
    this.container.destroy();
    this.floor.source.destroy();
  }

  #holds(column: number, row: number): boolean {
    const [x, y] = [column * squaresPerChunk, row * squaresPerChunk];
    return x >= 0 && y >= 0 && x < this.size.columns && y < this.size.rows;
  }

  #regionOf(chunkColumn: number, chunkRow: number): Region {
    const column = Math.floor(chunkColumn / regionChunks);
    const row = Math.floor(chunkRow / regionChunks);
    const key = chunkKey(column, row);
    let region = this.#regions.get(key);
    if (!region) {
      region = new Region(column, row, this.size, this.floor, this.forDm);
      this.#regions.set(key, region);
      this.container.addChild(region.mesh);
    }
    return region;
  }
}

import { Container } from 'pixi.js';
import { changedKeys } from '../../protocol/collections';
import type { MapSize, View } from '../../protocol/generated';
import {
  chunkKey,
  chunkOf,
  chunksAround,
  midway,
  spotOf,
  squaresPerChunk,
} from '../../protocol/geometry';
import { regionChunks } from './cell-texture';
import type { Floor } from './floor';
import { Fog } from './fog';
import { neighbourhood } from './neighbourhood';
import { Region } from './region';
import { shade, type Shade } from './shade';

/** The chunks under the ends and the middle of each door that changed. */
function chunksOfDoors(before: View, view: View): string[] {
  return changedKeys(before.doors, view.doors)
    .flatMap((handle) => view.doors[handle] ?? before.doors[handle] ?? [])
    .flatMap(({ from, to }) => [from, midway(from, to), to].map(spotOf))
    .map(({ x, y }) => chunkKey(Math.floor(x / squaresPerChunk), Math.floor(y / squaresPerChunk)));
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
    // A chunk's soft edges reach into those around it.
    const stale = chunksAround([
      ...changedKeys(before.sight, view.sight),
      ...changedKeys(before.explored, view.explored),
      ...changedKeys(before.walls, view.walls),
      ...chunksOfDoors(before, view),
    ]);
    const fog = new Fog(view);
    const touched = new Set<Region>();
    // Most of a large map is chunk after chunk of the same light.
    const alike = new Map<string, Shade>();
    for (const [column, row] of [...stale].map(chunkOf)) {
      if (!this.#holds(column, row)) continue;
      const around = neighbourhood(view, fog, this.size, [column, row]);
      const signature = JSON.stringify(around);
      const shaded = alike.get(signature) ?? shade(around);
      alike.set(signature, shaded);
      const region = this.#regionOf(column, row);
      region.setShade(column, row, shaded);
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

import { Container } from 'pixi.js';
import type { View } from '../../protocol/generated';
import type { Spot } from '../../protocol/geometry';
import { regionSquares } from './cell-texture';
import type { Floor } from './floor';
import type { FogGrid } from './fog-grid';
import { Region } from './region';
import { Shade } from './shade';
import { Shutters } from './shutters';

/** The floor under its light and fog. Where nothing is known there is no region, only black. */
export class FloorLayer {
  readonly container = new Container();
  readonly #regions = new Map<number, Region>();
  readonly #shutters = new Shutters();
  readonly #shade: Shade;
  /** For the map and a rim of one square: the last update in which each was painted. */
  readonly #painted: Uint32Array;
  #updates = 0;

  constructor(
    private readonly fog: FogGrid,
    private readonly floor: Floor,
    private readonly forDm: boolean,
  ) {
    this.#shade = new Shade(fog, this.#shutters);
    this.#painted = new Uint32Array((fog.size.columns + 2) * (fog.size.rows + 2));
  }

  /** `refogged` is the squares whose fog has changed. Returns whether anything did. */
  update(before: View, view: View, refogged: Spot[]): boolean {
    this.#updates++;
    const touched = new Set<Region>();
    for (const { x, y } of this.#shutters.update(before, view)) this.#paint(x, y, touched);
    // A square's soft edges reach into those around it.
    for (const { x, y } of refogged) {
      for (let index = 0; index < 9; index++) {
        this.#paint(x + (index % 3) - 1, y + Math.floor(index / 3) - 1, touched);
      }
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

  #paint(x: number, y: number, touched: Set<Region>): void {
    const { columns, rows } = this.fog.size;
    const place = (y + 1) * (columns + 2) + x + 1;
    if (x < -1 || y < -1 || x > columns || y > rows) return;
    if (this.#painted[place] === this.#updates) return;
    this.#painted[place] = this.#updates;
    this.#shade.turnTo({ x, y });

    // A square at a region's edge is on the rim of the next.
    const first = (along: number) => Math.floor(Math.max(along - 1, 0) / regionSquares);
    const last = (along: number, end: number) => Math.min(along + 1, end - 1) / regionSquares;
    for (let row = first(y); row <= last(y, rows); row++) {
      for (let column = first(x); column <= last(x, columns); column++) {
        const region = this.#regionAt(column, row);
        region.setShade(x, y, this.#shade);
        touched.add(region);
      }
    }
  }

  #regionAt(column: number, row: number): Region {
    const key = row * this.fog.size.columns + column;
    let region = this.#regions.get(key);
    if (!region) {
      region = new Region(column, row, this.fog.size, this.floor, this.forDm);
      this.#regions.set(key, region);
      this.container.addChild(region.mesh);
    }
    return region;
  }
}

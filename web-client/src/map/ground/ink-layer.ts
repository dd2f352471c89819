import { Container } from 'pixi.js';
import { changedKeys } from '../../protocol/collections';
import type { View } from '../../protocol/generated';
import { chunksAround, type Spot } from '../../protocol/geometry';
import type { FogGrid } from './fog-grid';
import { fineLinesOf, outlinesOf, Stones } from './penwork';
import { Sheet } from './sheet';

/** The walls. All of the lines lie under all of the stones, so that walls join. */
export class InkLayer {
  readonly container = new Container();
  readonly #lines: Sheet;
  readonly #masonry = new Sheet(1);
  readonly #stones = new Map<string, Stones>();

  constructor(
    private readonly fog: FogGrid,
    private readonly overPicture: boolean,
    private readonly forDm: boolean,
  ) {
    this.#lines = new Sheet(overPicture ? 0.55 : 1);
    this.container.addChild(this.#lines.container, this.#masonry.container);
  }

  /** Returns whether anything changed. */
  update(before: View, view: View): boolean {
    if (this.overPicture && !this.forDm) return false;
    const sees = (spot: Spot) => this.forDm || this.fog.showsBeside(spot);
    for (const key of changedKeys(before.walls, view.walls)) {
      const strokes = view.walls[key] ?? [];
      this.#lines.set(key, (this.overPicture ? fineLinesOf : outlinesOf)(strokes));
      if (this.overPicture) continue;
      const stones = new Stones(strokes);
      stones.relight(sees);
      this.#stones.set(key, stones);
      this.#masonry.set(key, stones.triangles);
    }
    for (const key of chunksAround(this.forDm ? [] : changedKeys(before.sight, view.sight))) {
      const stones = this.#stones.get(key);
      if (stones?.relight(sees)) this.#masonry.set(key, stones.triangles);
    }
    return [this.#lines.upload(), this.#masonry.upload()].includes(true);
  }

  destroy(): void {
    this.#lines.destroy();
    this.#masonry.destroy();
    this.container.destroy();
  }
}

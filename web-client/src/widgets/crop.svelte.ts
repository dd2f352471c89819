import { clamp, type Spot } from '../protocol/geometry';

export const mostZoom = 8;

/** The square of a picture that becomes a token. It never leaves the picture. */
export class Crop {
  /** At 1 it is as wide as the picture's shorter side. */
  zoom = $state(1);
  #centre: Spot;

  constructor(private readonly picture: { width: number; height: number }) {
    this.#centre = $state.raw({ x: picture.width / 2, y: picture.height / 2 });
  }

  /** In the picture's pixels. */
  get square(): Spot & { side: number } {
    const { width, height } = this.picture;
    const side = Math.min(width, height) / this.zoom;
    return {
      x: clamp(this.#centre.x - side / 2, 0, width - side),
      y: clamp(this.#centre.y - side / 2, 0, height - side),
      side,
    };
  }

  /** Slides the picture beneath it, by parts of its side. */
  slide(by: Spot): void {
    const { x, y, side } = this.square;
    this.#centre = { x: x + side * (0.5 - by.x), y: y + side * (0.5 - by.y) };
  }

  magnify(factor: number): void {
    this.slide({ x: 0, y: 0 });
    this.zoom = clamp(this.zoom * factor, 1, mostZoom);
  }
}

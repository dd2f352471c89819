import { Tween } from 'svelte/motion';
import { clamp, type Spot } from '../protocol/geometry';

/** The layers draw in hundredths of a square, since text and curves dislike tiny units. */
export const drawnSquare = 100;

const leastScale = 1;
const mostScale = 240;
const mostFittedScale = 72;
/** Room for the bars that float over the map's edges. */
export const barsMargin = 64;

/** Which part of the map the window shows. Pixels count from the window's top-left. */
export class Camera {
  readonly #centre = new Tween<Spot>({ x: 0, y: 0 }, { duration: 0 });
  /** Pixels a square. */
  scale = $state(48);
  width = $state(0);
  height = $state(0);

  get centre(): Spot {
    return this.#centre.current;
  }

  /** The radius of a door's or light's badge in squares: it resists shrinking with the map. */
  get badgeRadius(): number {
    return clamp(11 / this.scale, 0.2, 0.42);
  }

  pixelOf({ x, y }: Spot): Spot {
    return {
      x: (x - this.centre.x) * this.scale + this.width / 2,
      y: (y - this.centre.y) * this.scale + this.height / 2,
    };
  }

  spotAt({ x, y }: Spot): Spot {
    return {
      x: (x - this.width / 2) / this.scale + this.centre.x,
      y: (y - this.height / 2) / this.scale + this.centre.y,
    };
  }

  pan(pixels: Spot, glideMs = 0): void {
    const { centre, scale } = this;
    const to = { x: centre.x - pixels.x / scale, y: centre.y - pixels.y / scale };
    void this.#centre.set(to, { duration: glideMs });
  }

  centreOn(spot: Spot, glideMs = 0): void {
    void this.#centre.set(spot, { duration: glideMs });
  }

  /** The spot under `pixel` stays under it. */
  zoom(factor: number, pixel: Spot = this.pixelOf(this.centre)): void {
    const held = this.spotAt(pixel);
    this.scale = clamp(this.scale * factor, leastScale, mostScale);
    const slid = this.pixelOf(held);
    this.pan({ x: pixel.x - slid.x, y: pixel.y - slid.y });
  }

  fit(centre: Spot, columns: number, rows: number, glideMs = 0): void {
    const scale = Math.min(
      (this.width - 2 * barsMargin) / columns,
      (this.height - 2 * barsMargin) / rows,
    );
    this.scale = clamp(scale, leastScale, mostFittedScale);
    void this.#centre.set(centre, { duration: glideMs });
  }

  /** Pans by as little as brings a spot clear of the window's edges, with some squares around it. */
  reveal(spot: Spot, squaresAround = 0, glideMs = 0): void {
    this.revealAll([spot], squaresAround, glideMs);
  }

  /** As `reveal`. Where the window cannot hold them all, the later ones win. */
  revealAll(spots: Spot[], squaresAround = 0, glideMs = 0): void {
    const shift = (axis: 'x' | 'y', extent: number) => {
      const clear = Math.min(barsMargin + squaresAround * this.scale, extent / 2);
      return spots
        .map((spot) => this.pixelOf(spot)[axis])
        .reduce((by, at) => clamp(by, clear - at, extent - clear - at), 0);
    };
    const by = { x: shift('x', this.width), y: shift('y', this.height) };
    if (by.x !== 0 || by.y !== 0) this.pan(by, glideMs);
  }
}

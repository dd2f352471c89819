// Where a picture's tiles lie on the map, and which of them a window needs.

import type { MapSize, PictureInfo, Rectangle } from '../../protocol/generated';
import { clamp, spotOf, steps } from '../../protocol/geometry';

/** In squares, with fractions. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Level 0 is the picture itself, and each level is half as wide and high as the one below. */
export interface Tile {
  level: number;
  column: number;
  row: number;
}

export function overlaps(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** The part of a map that its picture is stretched over. */
export function pictureBox({ columns, rows }: MapSize, frame?: Rectangle): Box {
  if (!frame) return { left: 0, top: 0, right: columns, bottom: rows };
  const [from, to] = [spotOf(frame.from), spotOf(frame.to)];
  return { left: from.x, top: from.y, right: to.x, bottom: to.y };
}

export class Pyramid {
  /** The one tile that shows the whole picture. */
  readonly top: Tile;
  /** The picture's pixels to a square. */
  readonly #across: number;
  readonly #down: number;

  constructor(
    private readonly picture: PictureInfo,
    private readonly frame: Box,
  ) {
    this.top = { level: picture.levels - 1, column: 0, row: 0 };
    this.#across = picture.width / (frame.right - frame.left);
    this.#down = picture.height / (frame.bottom - frame.top);
  }

  /** The level with 0.84 to 1.68 of its pixels along each of the screen's, if there is one. */
  levelFor(screenPixelsPerSquare: number): number {
    const surplus = Math.max(this.#across, this.#down) / screenPixelsPerSquare;
    return clamp(Math.floor(Math.log2(surplus) + 0.25), 0, this.top.level);
  }

  tilesIn({ left, top, right, bottom }: Box, level: number): Tile[] {
    const { width, height, tile_side } = this.picture;
    const along = (from: number, to: number, pixels: number) => {
      const side = tile_side << level;
      return to <= 0 || from >= pixels
        ? []
        : steps(Math.max(from, 0) / side, Math.min(to, pixels) / side);
    };
    const { left: x, top: y } = this.frame;
    const columns = along((left - x) * this.#across, (right - x) * this.#across, width);
    const rows = along((top - y) * this.#down, (bottom - y) * this.#down, height);
    return rows.flatMap((row) => columns.map((column) => ({ level, column, row })));
  }

  /** The last pixel of a level may reach beyond the frame. */
  boxOf({ level, column, row }: Tile): Box {
    const { width, height, tile_side } = this.picture;
    const edge = (tiles: number, pixels: number) => {
      return Math.min(tiles * tile_side, Math.ceil(pixels / 2 ** level)) << level;
    };
    const { left, top } = this.frame;
    return {
      left: left + edge(column, width) / this.#across,
      top: top + edge(row, height) / this.#down,
      right: left + edge(column + 1, width) / this.#across,
      bottom: top + edge(row + 1, height) / this.#down,
    };
  }
}

import { Container, ImageSource, RenderTexture, Sprite, Texture, type Renderer } from 'pixi.js';
import type { MapSize, PictureInfo } from '../../protocol/generated';
import { Floor } from './floor';
import type { Explored } from './frontier';
import { Pyramid, type Tile } from './pyramid';
import type { Framing } from './stage';
import { TileSet } from './tile-set';

/** Where a scene's picture comes from. */
export interface PictureSource {
  describe(): Promise<PictureInfo>;
  tile(tile: Tile, signal: AbortSignal): Promise<Blob>;
  trouble(failure: unknown): void;
}

interface TileImage {
  bitmap: ImageBitmap;
  sprite: Sprite;
}

async function imageOf(file: Blob): Promise<TileImage> {
  const bitmap = await createImageBitmap(file);
  const texture = new Texture({ source: new ImageSource({ resource: bitmap }) });
  return { bitmap, sprite: new Sprite(texture) };
}

function free({ bitmap, sprite }: TileImage): void {
  sprite.destroy({ texture: true, textureSource: true });
  bitmap.close();
}

/** Lays a picture's tiles on a texture the size of the window, which the light then falls on. */
export class PictureFloor {
  readonly floor: Floor;
  readonly tiles: TileSet<TileImage>;
  readonly #sheet: RenderTexture;
  readonly #laid = new Container();
  #framing?: Framing;

  constructor(
    private readonly renderer: Renderer,
    { info, size, explored }: { info: PictureInfo; size: MapSize; explored: Explored },
    source: PictureSource,
    changed: () => void,
  ) {
    this.#sheet = RenderTexture.create({ width: 1, height: 1, resolution: renderer.resolution });
    this.floor = new Floor(this.#sheet.source);
    const load = (tile: Tile, signal: AbortSignal) => source.tile(tile, signal).then(imageOf);
    const host = { load, free, changed, trouble: source.trouble };
    this.tiles = new TileSet(new Pyramid(info, size), host, info.masked ? explored : undefined);
  }

  frame(framing: Framing): void {
    this.#framing = framing;
    const { width, height, origin, scale } = framing;
    const [left, top] = [-origin.x / scale, -origin.y / scale];
    const box = { left, top, right: left + width / scale, bottom: top + height / scale };
    this.floor.place(box);
    this.tiles.look(box, scale * this.renderer.resolution);
  }

  paint(): void {
    if (!this.#framing) return;
    const { width, height, origin, scale } = this.#framing;
    this.#sheet.resize(width, height);
    this.#laid.removeChildren();
    for (const { box, image } of this.tiles.drawn) {
      image.sprite.position.set(origin.x + box.left * scale, origin.y + box.top * scale);
      image.sprite.setSize((box.right - box.left) * scale, (box.bottom - box.top) * scale);
      this.#laid.addChild(image.sprite);
    }
    this.renderer.render({ container: this.#laid, target: this.#sheet });
  }

  /** The floor's texture is left to the layer that draws it. */
  destroy(): void {
    this.tiles.destroy();
    this.#laid.destroy();
  }
}

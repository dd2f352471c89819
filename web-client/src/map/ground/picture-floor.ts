import { Container, ImageSource, RenderTexture, Sprite, Texture, type Renderer } from 'pixi.js';
import type { MapSize, PictureInfo, Rectangle } from '../../protocol/generated';
import { Floor } from './floor';
import type { Explored } from './frontier';
import { pictureBox, Pyramid, type Tile } from './pyramid';
import type { Framing } from './stage';
import { TileSet } from './tile-set';

/** Where a scene's picture comes from. */
export interface PictureSource {
  describe(): Promise<PictureInfo>;
  tile(tile: Tile, signal: AbortSignal): Promise<Blob>;
  trouble(failure: unknown): void;
}

interface PicturedScene {
  info: PictureInfo;
  size: MapSize;
  frame?: Rectangle;
  explored: Explored;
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
  tiles: TileSet<TileImage>;
  readonly #sheet: RenderTexture;
  readonly #laid = new Container();
  #framing?: Framing;
  #destroyed = false;

  constructor(
    private readonly renderer: Renderer,
    private scene: PicturedScene,
    private readonly source: PictureSource,
    private readonly changed: () => void,
  ) {
    this.#sheet = RenderTexture.create({ width: 1, height: 1, resolution: renderer.resolution });
    this.floor = new Floor(this.#sheet.source);
    this.tiles = this.#tileSet();
  }

  /** Asks for the picture again. It stays on screen meanwhile, unless it proves to be another size. */
  async refresh(): Promise<void> {
    const info = await this.source.describe().catch(() => this.scene.info);
    if (this.#destroyed) return;
    if (JSON.stringify(info) === JSON.stringify(this.scene.info)) return this.tiles.doubt();
    this.scene = { ...this.scene, info, explored: this.tiles.explored ?? this.scene.explored };
    this.tiles.destroy();
    this.tiles = this.#tileSet();
    if (this.#framing) this.frame(this.#framing);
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
    this.#destroyed = true;
    this.tiles.destroy();
    this.#laid.destroy();
  }

  #tileSet(): TileSet<TileImage> {
    const { source, changed } = this;
    const { info, size, frame, explored } = this.scene;
    const load = (tile: Tile, signal: AbortSignal) => source.tile(tile, signal).then(imageOf);
    const host = { load, free, changed, trouble: source.trouble };
    const pyramid = new Pyramid(info, pictureBox(size, frame));
    return new TileSet(pyramid, host, info.masked ? explored : undefined);
  }
}

// Despite its name, this import is what lets PixiJS run without eval.
import 'pixi.js/unsafe-eval';
import { Container, Ticker, WebGLRenderer } from 'pixi.js';
import type { MapSize, PictureInfo, Rectangle, View } from '../../protocol/generated';
import type { Spot } from '../../protocol/geometry';
import { emptyView } from '../../store/beats';
import { drawnSquare } from '../camera.svelte';
import { flagstones, parchment } from './flagstones';
import { FloorLayer } from './floor-layer';
import { FogGrid } from './fog-grid';
import type { Explored } from './frontier';
import { InkLayer } from './ink-layer';
import { PictureFloor, type PictureSource } from './picture-floor';

export interface Setting {
  size: MapSize;
  picture?: PictureSource;
  /** Where on the map the picture lies. */
  frame?: Rectangle;
  gridless: boolean;
  forDm: boolean;
}

export interface Framing {
  width: number;
  height: number;
  /** The pixel of the map's top-left corner. */
  origin: Spot;
  scale: number;
}

/** Draws the ground with WebGL, and only in a frame in which it or the camera has changed. */
export class Stage {
  readonly #root = new Container();
  readonly #world = this.#root.addChild(new Container({ isRenderGroup: true }));
  #layers: (FloorLayer | InkLayer)[] = [];
  #fog?: FogGrid;
  #picture?: PictureFloor;
  #explored = emptyView.explored;
  #view = emptyView;
  #drawnView = emptyView;
  #framing?: Framing;
  #mustRender = false;
  #frame?: number;

  /** `drew` is told after each frame whether any of the ground is still to come. */
  static async create(
    canvas: HTMLCanvasElement,
    drew: (complete: boolean) => void,
  ): Promise<Stage> {
    // PixiJS would otherwise wake on every frame, for housekeeping that the layers do themselves.
    Ticker.system.autoStart = false;
    const renderer = new WebGLRenderer();
    await renderer.init({
      canvas,
      antialias: true,
      background: 0x000000,
      resolution: Math.min(devicePixelRatio, 2),
      skipExtensionImports: true,
    });
    const stage = new Stage(renderer, drew);
    canvas.addEventListener('webglcontextrestored', () => stage.#invalidate());
    return stage;
  }

  private constructor(
    private readonly renderer: WebGLRenderer,
    private readonly drew: (complete: boolean) => void,
  ) {}

  /** Rejects if the picture does not load, and then draws the scene as if it had none. */
  async set(
    { size, picture, frame, gridless, forDm }: Setting,
    signal: AbortSignal,
  ): Promise<void> {
    this.#replaceLayers([]);
    this.#fog = undefined;
    let info;
    try {
      info = await picture?.describe();
    } finally {
      if (!signal.aborted) {
        const pictured = picture && info && this.#pictureFloor(picture, info, size, frame);
        const fog = (this.#fog = new FogGrid(size));
        const floor = new FloorLayer(
          fog,
          pictured?.floor ?? (gridless ? parchment() : flagstones()),
          forDm,
        );
        this.#replaceLayers([floor, new InkLayer(fog, pictured !== undefined, forDm)], pictured);
      }
    }
  }

  /** Takes the explored ground that the server has now, which may be ahead of what is shown. */
  explore(explored: Explored): void {
    this.#explored = explored;
    this.#picture?.tiles.explore(explored);
  }

  /** The picture may have been replaced, or news of explored ground missed. */
  refresh(): void {
    void this.#picture?.refresh();
  }

  show(view: View): void {
    this.#view = view;
    this.#requestFrame();
  }

  frame(framing: Framing): void {
    this.#framing = framing;
    this.#picture?.frame(framing);
    this.#invalidate();
  }

  destroy(): void {
    this.#replaceLayers([]);
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.renderer.destroy();
  }

  #pictureFloor(
    source: PictureSource,
    info: PictureInfo,
    size: MapSize,
    frame?: Rectangle,
  ): PictureFloor {
    const scene = { info, size, frame, explored: this.#explored };
    return new PictureFloor(this.renderer, scene, source, () => this.#invalidate());
  }

  #replaceLayers(layers: (FloorLayer | InkLayer)[], picture?: PictureFloor): void {
    this.#picture?.destroy();
    this.#picture = picture;
    if (this.#framing) picture?.frame(this.#framing);
    for (const layer of this.#layers) layer.destroy();
    for (const layer of layers) this.#world.addChild(layer.container);
    this.#layers = layers;
    this.#drawnView = emptyView;
    this.#invalidate();
  }

  #invalidate(): void {
    this.#mustRender = true;
    this.#requestFrame();
  }

  #requestFrame(): void {
    this.#frame ??= requestAnimationFrame(() => this.#draw());
  }

  #draw(): void {
    this.#frame = undefined;
    if (!this.#framing) return;
    const [before, view] = [this.#drawnView, this.#view];
    const refogged = this.#fog?.update(before, view) ?? [];
    const changed = this.#layers.map((layer) => layer.update(before, view, refogged));
    this.#drawnView = this.#view;
    if (!this.#mustRender && !changed.includes(true)) return;
    if (this.#mustRender) this.#picture?.paint();
    this.#mustRender = false;

    const { width, height, origin, scale } = this.#framing;
    const { screen } = this.renderer;
    if (screen.width !== width || screen.height !== height) this.renderer.resize(width, height);
    this.#world.position.copyFrom(origin);
    this.#world.scale.set(scale / drawnSquare);
    this.renderer.render(this.#root);
    this.drew(this.#layers.length > 0 && !this.#picture?.tiles.busy);
  }
}

// Despite its name, this import is what lets PixiJS run without eval.
import 'pixi.js/unsafe-eval';
import { Container, Ticker, WebGLRenderer } from 'pixi.js';
import type { MapSize, View } from '../../protocol/generated';
import type { Spot } from '../../protocol/geometry';
import { emptyView } from '../../store/beats';
import { drawnSquare } from '../camera.svelte';
import { FloorLayer } from './floor-layer';
import { flagstones, picture } from './floors';
import { InkLayer } from './ink-layer';

export interface Setting {
  size: MapSize;
  picturePath?: string;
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
  #view = emptyView;
  #drawnView = emptyView;
  #framing?: Framing;
  #mustRender = false;
  #frame?: number;

  static async create(canvas: HTMLCanvasElement): Promise<Stage> {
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
    const stage = new Stage(renderer);
    canvas.addEventListener('webglcontextrestored', () => stage.#invalidate());
    return stage;
  }

  private constructor(private readonly renderer: WebGLRenderer) {}

  /** Rejects if the picture does not load, and then draws the scene as if it had none. */
  async set({ size, picturePath, forDm }: Setting, signal: AbortSignal): Promise<void> {
    this.#replaceLayers([]);
    const { gl } = this.renderer;
    let pictured;
    try {
      if (picturePath) {
        pictured = await picture(picturePath, size, gl.getParameter(gl.MAX_TEXTURE_SIZE));
      }
    } finally {
      if (!signal.aborted) {
        this.#replaceLayers([
          new FloorLayer(size, pictured ?? flagstones(), forDm),
          new InkLayer(pictured !== undefined, forDm),
        ]);
      }
    }
  }

  show(view: View): void {
    this.#view = view;
    this.#requestFrame();
  }

  frame(framing: Framing): void {
    this.#framing = framing;
    this.#invalidate();
  }

  destroy(): void {
    this.#replaceLayers([]);
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.renderer.destroy();
  }

  #replaceLayers(layers: (FloorLayer | InkLayer)[]): void {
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
    const changed = this.#layers.map((layer) => layer.update(this.#drawnView, this.#view));
    this.#drawnView = this.#view;
    if (!this.#mustRender && !changed.includes(true)) return;
    this.#mustRender = false;

    const { width, height, origin, scale } = this.#framing;
    const { screen } = this.renderer;
    if (screen.width !== width || screen.height !== height) this.renderer.resize(width, height);
    this.#world.position.copyFrom(origin);
    this.#world.scale.set(scale / drawnSquare);
    this.renderer.render(this.#root);
  }
}

import { UniformGroup, type TextureSource } from 'pixi.js';
import { drawnSquare } from '../camera.svelte';
import type { Box } from './pyramid';

/** What lies under the light: a texture, and the place on the map of one copy of it. */
export class Floor {
  readonly placing = new UniformGroup({
    uGroundBox: { value: new Float32Array(4), type: 'vec4<f32>' },
  });

  constructor(readonly source: TextureSource) {}

  place({ left, top, right, bottom }: Box): this {
    const box = [left, top, right - left, bottom - top];
    this.placing.uniforms.uGroundBox.set(box.map((squares) => squares * drawnSquare));
    this.placing.update();
    return this;
  }
}

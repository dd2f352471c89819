import { buildContextBatches, GpuGraphicsContext } from 'pixi.js';
import { expect, test, vi } from 'vitest';
import { InkLayer } from '../src/map/ground/ink-layer';
import { emptyView } from '../src/store/beats';

// PixiJS asks for it as it loads, and Node 18 has none.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));

function trianglesOf({ context }) {
  const built = new GpuGraphicsContext();
  buildContextBatches(context, built);
  return built.geometryData.indices.length / 3;
}

test('a wall’s outline rounds both ends with few triangles, so that thousands stay smooth', () => {
  const wall = { kind: 'wall', from: { x: 2000, y: 2000 }, to: { x: 4000, y: 2000 } };
  const layer = new InkLayer(false, true);
  layer.update(emptyView, { ...emptyView, walls: { '0,0': [wall] } });
  const [outline] = layer.container.children[0].children;
  const { minX, maxX, minY, maxY } = outline.bounds;
  expect([minX, maxX, minY, maxY].map(Math.round)).toEqual([87, 213, 86, 114]);
  expect(trianglesOf(outline)).toBe(10);
});

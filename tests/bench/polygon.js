// Times the npm package visibility-polygon on the files that `earshot-bench --hand-over` leaves.
// Usage: node tests/bench/polygon.js FILE...

import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { breakIntersections, compute } from 'visibility-polygon';

const unitsPerSquare = 2000;

for (const file of process.argv.slice(2)) {
  const numbers = readFileSync(file, 'utf8').trim().split(/\s+/).map(Number).reverse();
  const point = () => [numbers.pop() / unitsPerSquare, numbers.pop() / unitsPerSquare];
  const [right, bottom] = point();
  const corners = [
    [-1, -1],
    [right + 1, -1],
    [right + 1, bottom + 1],
    [-1, bottom + 1],
  ];
  const frame = corners.map((corner, index) => [corner, corners[(index + 1) % 4]]);
  const drawn = Array.from({ length: numbers.pop() }, () => [point(), point()]);
  const eyes = Array.from({ length: numbers.pop() }, () => [point(), point(), numbers.pop()][0]);
  const walls = [...breakIntersections(drawn), ...frame];

  const started = performance.now();
  for (const eye of eyes) compute(eye, walls);
  const ms = (performance.now() - started) / eyes.length;
  console.log(`polygon_ms/${basename(file, '.eyes')}`.padEnd(36), ms.toPrecision(4));
}

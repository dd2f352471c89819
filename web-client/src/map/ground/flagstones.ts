// The floor of a scene that has no picture.

import { CanvasSource } from 'pixi.js';
import { Floor } from './floor';
import { paper } from './paper';

const stonesAcross = 8;
const stoneSide = 128;

/** The same stones for everybody, from a Lehmer generator. */
function seededChance(): (least: number, most: number) => number {
  let state = 20_240_917;
  return (least, most) => {
    state = (state * 48_271) % 2_147_483_647;
    return least + ((most - least) * state) / 2_147_483_647;
  };
}

type Chance = ReturnType<typeof seededChance>;

function paintStone(pen: CanvasRenderingContext2D, chance: Chance): void {
  const inset = () => chance(1, 2.6);
  const [left, top] = [inset(), inset()];
  const [width, height] = [stoneSide - left - inset(), stoneSide - top - inset()];
  pen.beginPath();
  pen.roundRect(left, top, width, height, [chance(3, 12), chance(3, 8), chance(3, 14), 5]);
  pen.fillStyle = `hsl(${chance(32, 44)} ${chance(9, 14)}% ${chance(51, 58)}%)`;
  pen.fill();
  pen.clip();
  pen.strokeStyle = '#2a211824';
  pen.lineWidth = 7;
  pen.stroke();

  for (let blot = 0; blot < 7; blot++) {
    const [x, y] = [chance(0, stoneSide), chance(0, stoneSide)];
    const tone = blot % 2 ? '#fff6e2' : '#32281c';
    const gradient = pen.createRadialGradient(x, y, 0, x, y, chance(18, 60));
    gradient.addColorStop(0, `${tone}16`);
    gradient.addColorStop(1, `${tone}00`);
    pen.fillStyle = gradient;
    pen.fillRect(0, 0, stoneSide, stoneSide);
  }
  for (let speck = 0; speck < 160; speck++) {
    pen.fillStyle = speck % 3 ? '#2a21181c' : '#fffaf022';
    pen.fillRect(chance(0, stoneSide), chance(0, stoneSide), chance(1, 3), chance(1, 3));
  }
  if (chance(0, 1) < 0.2) paintCrack(pen, chance);
}

function paintCrack(pen: CanvasRenderingContext2D, chance: Chance): void {
  pen.translate(stoneSide / 2, stoneSide / 2);
  pen.rotate(chance(0, 2 * Math.PI));
  pen.beginPath();
  for (let x = -stoneSide; x < -8; x += chance(6, 14)) pen.lineTo(x, 20 + chance(-5, 5));
  pen.strokeStyle = '#2a211860';
  pen.lineWidth = 1.4;
  pen.stroke();
}

function tiled({ canvas }: CanvasRenderingContext2D, squares: number): Floor {
  const source = new CanvasSource({
    resource: canvas,
    addressMode: 'repeat',
    autoGenerateMipmaps: true,
  });
  return new Floor(source).place({ left: 0, top: 0, right: squares, bottom: squares });
}

/** One stone a square, so the joints are the grid. */
export function flagstones(): Floor {
  const side = stonesAcross * stoneSide;
  const pen = paper(side);
  const chance = seededChance();
  pen.fillStyle = '#544c42';
  pen.fillRect(0, 0, side, side);
  for (let y = 0; y < side; y += stoneSide) {
    for (let x = 0; x < side; x += stoneSide) {
      pen.save();
      pen.translate(x, y);
      paintStone(pen, chance);
      pen.restore();
    }
  }
  return tiled(pen, stonesAcross);
}

/** For an overview map, which has no grid. Each stain is repeated across the edges, to tile. */
export function parchment(): Floor {
  const side = 512;
  const squaresAcross = 24;
  const pen = paper(side);
  const chance = seededChance();
  pen.fillStyle = '#b9a67f';
  pen.fillRect(0, 0, side, side);
  for (let stain = 0; stain < 90; stain++) {
    const [x, y, radius] = [chance(0, side), chance(0, side), chance(20, 110)];
    const tone = stain % 2 ? '#fff3d0' : '#6b4f26';
    for (const left of [x - side, x, x + side]) {
      for (const top of [y - side, y, y + side]) {
        const gradient = pen.createRadialGradient(left, top, 0, left, top, radius);
        gradient.addColorStop(0, `${tone}14`);
        gradient.addColorStop(1, `${tone}00`);
        pen.fillStyle = gradient;
        pen.fillRect(left - radius, top - radius, 2 * radius, 2 * radius);
      }
    }
  }
  return tiled(pen, squaresAcross);
}

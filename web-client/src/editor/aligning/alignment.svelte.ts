import { pictureBox } from '../../map/ground/pyramid';
import type { AlignScene, SceneInfo } from '../../protocol/generated';
import { distance, feetPerSquare, plus, type Spot } from '../../protocol/geometry';
import { settled, type Edges } from './grid-lines';
import { counted, eachAxis, frameOf, latticeOf, spanned, tidied, type Lattice } from './lattice';

export interface Stroke {
  from: Spot;
  to: Spot;
}

/** A drag that makes squares of fewer pixels was a slip of the hand. */
const leastPitch = 6;
/** As parts of a square: how near a hand comes to a line, and how near the search for lines does. */
const [handSlack, searchSlack] = [0.07, 0.03];

/** What the DM has said so far about a picture's grid. Lengths are in its pixels. */
export class Alignment {
  lattice: Lattice;
  overview: boolean;
  /** Of one of the picture's squares. */
  feet = $state(feetPerSquare);
  /** How many squares a drag runs over, each way. */
  block = $state(3);
  /** The latest drag: over squares, or on an overview map along a known distance. */
  stroke = $state.raw<Stroke>();
  /** Of the stroke on an overview map, or without one, of the picture's width. */
  length: number;
  unit: string;
  /** Whether the grid has been settled on lines that were found in the picture. */
  found = $state(false);

  constructor(
    readonly pixels: Spot,
    { size, frame, scale }: SceneInfo,
    private readonly picture: { edges: Edges; shrunk: number },
  ) {
    const box = pictureBox(size, frame);
    const across = scale && ((box.right - box.left) * scale.length) / scale.squares;
    this.lattice = $state.raw(latticeOf(pixels, box));
    this.overview = $state(scale !== undefined);
    this.length = $state(Math.max(Math.round(across ?? 100), 1));
    this.unit = $state(scale?.unit ?? 'miles');
  }

  /** Across and down, with fractions. */
  get squares(): Spot {
    return eachAxis((axis) => this.pixels[axis] / this.lattice.pitch[axis]);
  }

  /** How many of the map's squares run along one of the picture's. */
  get parts(): number {
    return this.overview ? 1 : this.feet / feetPerSquare;
  }

  get command(): Omit<AlignScene, 'scene'> {
    const { lattice, pixels, stroke, length, unit } = this;
    if (!this.overview) return { type: 'align-scene', frame: frameOf(lattice, pixels, this.parts) };
    // A scale is in whole squares, so the squares give a little to make it exact.
    const measured = stroke ? distance(stroke.from, stroke.to) : pixels.x;
    const squares = Math.max(Math.round(measured / lattice.pitch.x), 1);
    const even = { pitch: eachAxis(() => measured / squares), corner: { x: 0, y: 0 } };
    return {
      type: 'align-scene',
      frame: frameOf(even, pixels, 1),
      scale: { squares, length, unit },
    };
  }

  makeOverview(overview: boolean): void {
    this.overview = overview;
    this.stroke = undefined;
  }

  /** The other number follows, to keep squares square, unless it is nearly there already. */
  count(axis: 'x' | 'y', squares: number): void {
    if (!(squares >= 1)) return;
    const other = axis === 'x' ? 'y' : 'x';
    const even = (this.pixels[other] * squares) / this.pixels[axis];
    const both = { x: squares, y: squares, [other]: Math.max(Math.round(even), 1) };
    if (axis === 'y' && Math.abs(this.squares.x / even - 1) < 0.1) both.x = this.squares.x;
    else if (Math.abs(both[other] - even) > 0.15) both[other] = even;
    this.lattice = counted(this.pixels, both);
    this.found = false;
    if (!this.overview) this.stroke = undefined;
  }

  shift(by: Spot): void {
    this.lattice = { ...this.lattice, corner: plus(this.lattice.corner, by) };
  }

  drag(stroke: Stroke): void {
    const rough = spanned(stroke.from, stroke.to, this.block);
    if (rough.pitch.x < leastPitch) return;
    this.stroke = stroke;
    this.found = false;
    if (!this.overview) this.lattice = rough;
  }

  /** Ends a drag. */
  settle(): void {
    const { stroke, pixels, picture } = this;
    if (!stroke || this.overview) return;
    const rough = spanned(stroke.from, stroke.to, this.block);
    const exact = settled(rough, picture.edges, picture.shrunk);
    this.found = exact !== undefined;
    if (!exact) {
      this.lattice = tidied(rough, pixels, [stroke.from, stroke.to], handSlack * rough.pitch.x);
      return;
    }
    const nearest = (edge: Spot) =>
      eachAxis((axis) => {
        const [corner, pitch] = [exact.corner[axis], exact.pitch[axis]];
        return corner + Math.round((edge[axis] - corner) / pitch) * pitch;
      });
    const outermost = [nearest({ x: 0, y: 0 }), nearest(pixels)];
    this.lattice = tidied(exact, pixels, outermost, searchSlack * exact.pitch.x);
    this.stroke = { from: nearest(stroke.from), to: nearest(stroke.to) };
  }
}

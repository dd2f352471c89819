import type { DrawingDraft, Figure } from '../protocol/generated';
import type { Tracing } from './tracings';

export type Nib =
  'freehand' | 'line' | 'rectangle' | 'circle' | 'text' | 'template' | 'pin' | 'eraser';

export const inks = {
  Amber: '#f0ab4f',
  Red: '#ee6355',
  Green: '#6fd39a',
  Blue: '#62b3f5',
  Violet: '#c3a9ff',
  White: '#f4ede0',
};

/** What the drawing tool draws next. */
export class Pen {
  nib = $state<Nib>('freehand');
  figure = $state<Figure>('sphere');
  color = $state(inks.Amber);
  weight = $state(2);
  filled = $state(false);
  shown = $state(true);

  draft(tracing: Tracing): DrawingDraft {
    const { color, weight } = this;
    const filled = this.filled && (tracing.type === 'rectangle' || tracing.type === 'circle');
    return { tracing, color, weight, filled, shown: this.shown && tracing.type !== 'pin' };
  }
}

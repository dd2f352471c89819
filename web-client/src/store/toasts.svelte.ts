import { reasonOf } from '../net/api';

export interface Toast {
  id: number;
  text: string;
  tone: 'note' | 'warning';
  remedy?: { label: string; run(): void };
}

const mostShown = 4;
const leastMs = 4000;
const remedyMs = 10_000;
const msPerCharacter = 50;

export class Toasts {
  shown = $state.raw<Toast[]>([]);
  #count = 0;

  show(text: string, tone: Toast['tone'] = 'note', remedy?: Toast['remedy']): void {
    const id = ++this.#count;
    const others = this.shown.filter((toast) => toast.text !== text);
    this.shown = [...others, { id, text, tone, remedy }].slice(-mostShown);
    const shownMs = (remedy ? remedyMs : leastMs) + text.length * msPerCharacter;
    setTimeout(() => this.dismiss(id), shownMs);
  }

  showFailure(failure: unknown): void {
    this.show(reasonOf(failure), 'warning');
  }

  dismiss(id: number): void {
    this.shown = this.shown.filter((toast) => toast.id !== id);
  }
}

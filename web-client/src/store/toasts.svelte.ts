export interface Toast {
  id: number;
  text: string;
  tone: 'note' | 'warning';
}

const mostShown = 4;
const leastMs = 4000;
const msPerCharacter = 50;

export class Toasts {
  shown = $state.raw<Toast[]>([]);
  #count = 0;

  show(text: string, tone: Toast['tone'] = 'note'): void {
    const id = ++this.#count;
    const others = this.shown.filter((toast) => toast.text !== text);
    this.shown = [...others, { id, text, tone }].slice(-mostShown);
    setTimeout(() => this.dismiss(id), leastMs + text.length * msPerCharacter);
  }

  dismiss(id: number): void {
    this.shown = this.shown.filter((toast) => toast.id !== id);
  }
}

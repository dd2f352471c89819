/** A switch that this browser remembers. */
export class Remembered {
  #on: boolean;

  constructor(
    private readonly key: string,
    atFirst: boolean,
  ) {
    this.#on = $state((localStorage.getItem(key) ?? String(atFirst)) === 'true');
  }

  get on(): boolean {
    return this.#on;
  }

  set on(on: boolean) {
    this.#on = on;
    localStorage.setItem(this.key, String(on));
  }
}

/** Works a tab's map by real touch events. Squares are [column, row]. */
export class Fingers {
  static async on(tab) {
    return new Fingers(tab, await tab.page.context().newCDPSession(tab.page));
  }

  constructor(tab, devtools) {
    this.tab = tab;
    this.devtools = devtools;
  }

  #touch(type, ...pixels) {
    const touchPoints = pixels.map(([x, y], id) => ({ x, y, id }));
    return this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  #pixelOf(square) {
    return this.tab.pixelOf(square, { pan: false });
  }

  async tap(square) {
    await this.tab.page.touchscreen.tap(...(await this.#pixelOf(square)));
  }

  /** Keeps a finger down until something shows. */
  async hold(square, shown) {
    await this.#touch('touchStart', await this.#pixelOf(square));
    await shown.waitFor();
    await this.#touch('touchEnd');
  }

  /** Each stroke is one finger's [from, to]. */
  async drag(...strokes) {
    const ends = (end) => Promise.all(strokes.map((stroke) => this.#pixelOf(stroke[end])));
    const [from, to] = [await ends(0), await ends(1)];
    await this.#touch('touchStart', ...from);
    await this.#touch('touchMove', ...to);
    await this.#touch('touchEnd');
  }
}

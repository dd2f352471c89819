import { Wiretap } from './wiretap.js';

/** One page, worked as a person works it. Squares are [column, row]. */
export class Tab {
  errors = [];

  constructor(page) {
    this.page = page;
    this.wire = new Wiretap(page);
    page.on('pageerror', (error) => this.errors.push(error.stack));
    page.on('console', (message) => {
      // Chromium itself logs each refused request and lost socket, which tests bring about.
      const expected = /^WebSocket connection to|status of (4\d\d|502)/.test(message.text());
      if (message.type() === 'error' && !expected) this.errors.push(message.text());
    });
  }

  get map() {
    return this.page.getByRole('group', { name: 'Map', exact: true });
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  /** A token, marker, door or light, by part of its label. */
  piece(name) {
    const button = this.map.getByRole('button', { name });
    return button.and(this.page.locator(':not(.drawings *)'));
  }

  /** A drawing, note, ruler, ping or aura, by part of its label. */
  mark(name) {
    return this.map.getByLabel(name);
  }

  /** Reloads the page with its sockets passing through `relay(toPage)`, a Playwright route. */
  async reloadThrough(relay) {
    await this.page.routeWebSocket(/socket$/, relay);
    await this.page.reload();
  }

  logLine(text) {
    return this.page.getByRole('log').getByText(text);
  }

  toast(text) {
    return this.page.getByRole('status', { name: 'Notices', exact: true }).getByText(text);
  }

  /** Every piece's label and place, as drawn. */
  pieces() {
    return this.piece().evaluateAll((all) => {
      return all.map((piece) => `${piece.ariaLabel} ${piece.parentElement.style.transform}`);
    });
  }

  /** Pans first if the square's centre is near the window's edge, or under a bar. */
  async pixelOf([x, y], { pan = true } = {}) {
    const { pixel, middle, clear } = await this.page.locator('.world').evaluate(
      async (world, centre) => {
        // The camera may be gliding after a walk.
        for (let was; was !== world.getAttribute('transform');) {
          was = world.getAttribute('transform');
          await new Promise((still) => requestAnimationFrame(() => requestAnimationFrame(still)));
        }
        const { x, y } = new DOMPoint(...centre).matrixTransform(world.getScreenCTM());
        const { width, height } = world.ownerSVGElement.getBoundingClientRect();
        const inside = x > 64 && x < width - 16 && y > 64 && y < height - 72;
        const clear = inside && document.elementFromPoint(x, y).closest('.surface') !== null;
        return { pixel: [x, y], middle: [width / 2, height / 2], clear };
      },
      [(x + 0.5) * 100, (y + 0.5) * 100],
    );
    if (clear || !pan) return pixel;
    const { mouse } = this.page;
    await mouse.move(...middle);
    await mouse.down({ button: 'middle' });
    await mouse.move(...middle.map((at, axis) => 2 * at - pixel[axis]));
    await mouse.up({ button: 'middle' });
    return this.pixelOf([x, y], { pan: false });
  }

  async click(square, options) {
    await this.page.mouse.click(...(await this.pixelOf(square)), options);
  }

  /** Picks from the menu of what is on a square. */
  async choose(square, item) {
    await this.click(square, { button: 'right' });
    await this.page.getByRole('menuitem', { name: item, exact: true }).click();
  }

  async point(square) {
    await this.page.mouse.move(...(await this.pixelOf(square)));
  }

  /** Begins a drag, with one jump of the pointer as in the fastest. */
  async hold(from, to) {
    await this.point(from);
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.pixelOf(to, { pan: false })));
  }

  async drag(from, to) {
    await this.hold(from, to);
    await this.page.mouse.up();
  }

  async lift(name, to) {
    await this.page.keyboard.down('Alt');
    await this.drag(this.wire.squareOf(name), to);
    await this.page.keyboard.up('Alt');
    await this.#drawnOn(to, name).waitFor();
  }

  /** By the start of its label, since a copy has a number after its name. */
  #drawnOn([x, y], label) {
    const there = this.page.locator(`[style*="translate(${x * 100 + 50}px, ${y * 100 + 50}px)"]`);
    return there.locator(`[aria-label^="${label}"]`);
  }

  /** Waits until the token or marker is drawn on that square. */
  async sees(name, square) {
    await this.#drawnOn(square, `${name},`).waitFor();
  }

  async enter(label, value) {
    await this.field(label).fill(String(value));
    await this.field(label).blur();
  }

  toggle(name) {
    return this.page.getByRole('switch', { name: new RegExp(`^${name}`) });
  }

  /** Unlike the tool, it places a creature that is up and about unless `idle` is asked for. */
  async place(
    name,
    square,
    { side = 'Enemy', sense, stealth = 0, hiding = '', idle = false } = {},
  ) {
    await this.press('Place a creature');
    await this.enter('Name', name);
    await this.field('Side').selectOption({ label: side });
    await this.enter('Stealth', stealth);
    if (!this.wire.scene.simple) {
      await this.enter('Hiding, with a Stealth total of', hiding);
      if (side !== 'Party') await this.toggle('Idle').setChecked(idle);
    }
    if (sense) await this.field('Add a sense').selectOption({ label: sense });
    await this.click(square);
    await this.#drawnOn(square, name).waitFor();
    await this.page.getByRole('group', { name: 'Actions', exact: true }).getByText(name).waitFor();
  }

  async say(text) {
    await this.press('Log');
    await this.field('Message').fill(text);
    await this.field('Message').press('Enter');
  }

  /** Frames keep their order, so once a line of chat has come, so has all that went before it. */
  async isHeardBy(tabs, line) {
    await this.say(line);
    for (const tab of tabs) await tab.logLine(line).waitFor();
  }

  invitation() {
    return this.linkBehind('Invite');
  }

  /** The link in the dialog that a button opens. */
  async linkBehind(button) {
    await this.press(button);
    const link = await this.field('Link').inputValue();
    await this.press('Close');
    return link;
  }

  /** Drags a file in from outside the browser, as the desktop does. */
  async drop(path) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    const drag = (type) => devtools.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
    await drag('dragEnter');
    await drag('dragOver');
    await this.page.getByText('Drop to import').waitFor();
    await drag('dragOver');
    await drag('drop');
  }

  /** The mean [red, green, blue] on screen in the middle of a square. */
  async colourOf(square) {
    const [x, y] = await this.pixelOf(square);
    const png = await this.page.screenshot({ clip: { x: x - 3, y: y - 3, width: 6, height: 6 } });
    return this.page.evaluate(
      async (bytes) => {
        const pen = new OffscreenCanvas(1, 1).getContext('2d');
        pen.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0, 1, 1);
        return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
      },
      [...png],
    );
  }
}

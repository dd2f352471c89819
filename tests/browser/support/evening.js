import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { Server } from './server.js';
import { Tab } from './tab.js';

function chromiumPath() {
  const find = () => execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
  return process.env.EARSHOT_CHROMIUM ?? find();
}

/** A server, and the people who come to it, each in a browser context of their own. */
export class Evening {
  tabs = [];
  #browser;
  #files = mkdtempSync(join(tmpdir(), 'earshot-files-'));

  constructor(server = new Server()) {
    this.server = server;
  }

  async begin() {
    await this.server.start();
    this.#browser = await chromium.launch({ executablePath: chromiumPath() });
  }

  async end() {
    await this.#browser?.close();
    await this.server.remove();
    rmSync(this.#files, { recursive: true });
  }

  /** Saves a file for somebody to import, and returns its path. */
  file(name, content) {
    const path = join(this.#files, name);
    writeFileSync(path, content);
    return path;
  }

  /** Every console error, uncaught exception and breach of the content security policy. */
  get errors() {
    return this.tabs.flatMap((tab) => tab.errors);
  }

  async visitor(address, options) {
    const viewport = { width: 1000, height: 640 };
    return this.tabIn(await this.#browser.newContext({ viewport, ...options }), address);
  }

  async tabIn(context, address) {
    const tab = new Tab(await context.newPage());
    this.tabs.push(tab);
    await tab.page.goto(address);
    return tab;
  }

  /** In a browser that has closed the guide before. */
  async dmOfDemo(options) {
    const { origin } = new URL(this.server.hostLink);
    const origins = [{ origin, localStorage: [{ name: 'earshot.guiding', value: 'false' }] }];
    const storageState = { cookies: [], origins };
    const dm = await this.visitor(`${this.server.hostLink}/demo`, { storageState, ...options });
    await dm.piece('Brenna').waitFor();
    return dm;
  }

  /** A table as the form makes it, on an empty stage. */
  async dmOfStage(name, options) {
    const dm = await this.visitor(this.server.hostLink, options);
    await dm.press('New table');
    await dm.field('Name').fill(name);
    await dm.press('Create the table');
    await dm.page.getByText('The table is set').waitFor();
    return dm;
  }

  /** A table with no scene at all, so that every tab goes to the first that a test adds. */
  async dmOfNewTable(name, options) {
    const dm = await this.visitor(this.server.hostLink, options);
    await dm.button('New table').waitFor();
    await dm.page.evaluate(async (name) => {
      const headers = { 'Content-Type': 'application/json' };
      const body = JSON.stringify({ name });
      const answer = await fetch('api/tables', { method: 'POST', headers, body });
      const { table, seat } = await answer.json();
      location.hash = `#/table/${table}/${seat}`;
    }, name);
    await dm.page.getByText('Drop a map here').waitFor();
    return dm;
  }

  async player(dm, name, character, options) {
    const player = await this.visitor(await dm.invitation(), options);
    await player.field('Your name').fill(name);
    await player.page.getByRole('radio', { name: character }).check();
    await player.press('Join the table');
    await player.button('Shortcuts').waitFor();
    return player;
  }
}

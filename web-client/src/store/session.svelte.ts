import { SvelteSet } from 'svelte/reactivity';
import { Connection, type Status } from '../net/connection';
import { numbered } from '../protocol/collections';
import type * as wire from '../protocol/generated';
import { Rulebook } from './rulebook.svelte';
import { Sheets } from './sheets.svelte';
import { Store } from './store.svelte';
import { Toasts } from './toasts.svelte';

/** What a session needs of the page around it. */
export interface Surroundings {
  dial(): WebSocket;
  greeted(build: string): void;
  animates(): boolean;
  /** The scene that the tab showed before it was reloaded. */
  lastScene?: wire.Handle;
}

/** The command with the rules set aside, if it can have them set aside and has not yet. */
function regardless(command: wire.Command): wire.Command | undefined {
  if (command.type === 'walk' && !command.regardless) return { ...command, regardless: true };
  if (command.type !== 'act' || command.ruling?.regardless) return undefined;
  return { ...command, ruling: { ...command.ruling, regardless: true } };
}

/** A tab at a table: it feeds the store from the connection, and says what became of commands. */
export class Session {
  status = $state<Status>('connecting');
  /** What the server last said of its own accord, such as why the table does not open. */
  trouble = $state<string>();
  /** Goes up when the table is put together anew, and all that was known of it is in doubt. */
  era = $state(0);
  readonly store: Store;
  readonly toasts = new Toasts();
  readonly connection: Connection;
  readonly sheets: Sheets;
  readonly rules: Rulebook<'rules'>;
  readonly reference: Rulebook<'reference'>;
  /** Each is told of other people's pings and rulers. */
  readonly onSignal = new SvelteSet<(signal: wire.Signal) => void>();
  #returnTo?: wire.Handle;
  /** The scene of the tab's own view, which a borrowed one leaves alone. */
  #ownScene?: wire.Handle;

  constructor(surroundings: Surroundings) {
    this.store = new Store(surroundings.animates);
    this.connection = new Connection(surroundings.dial, {
      hello: ({ build }) => {
        surroundings.greeted(build);
        // The server picks a new socket's scene, which need not be the one on screen.
        this.#returnTo = this.#ownScene ?? surroundings.lastScene;
      },
      view: (fresh, anew) => (anew ? this.#startOver(fresh) : this.#replace(fresh)),
      patch: (patch) => this.#apply(patch),
      signal: (signal) => this.onSignal.forEach((tell) => tell(signal)),
      status: (status) => (this.status = status),
      trouble: (reason) => {
        this.trouble = reason;
        this.toasts.show(reason, 'warning');
      },
    });
    this.sheets = new Sheets(this.store, this.connection);
    this.rules = new Rulebook('rules', this.store, this.connection);
    this.reference = new Rulebook('reference', this.store, this.connection);
  }

  /** Resolves to nothing when the command is refused, which the user has then been told. */
  async send(command: wire.Command): Promise<wire.Done | undefined> {
    const answer = await this.connection.command(command);
    if (answer.type === 'refused') {
      const forced = this.store.isDm && regardless(command);
      const remedy = forced ? { label: 'Do it anyway', run: () => this.send(forced) } : undefined;
      this.toasts.show(answer.reason, 'warning', remedy);
      return undefined;
    }
    this.sheets.outdate();
    if (answer.note) this.toasts.show(answer.note);
    return answer;
  }

  /** As `send`, for a query. */
  async find(query: wire.Query): Promise<wire.Finding | undefined> {
    const answer = await this.connection.ask(query);
    if (answer.type === 'done') return answer.finding;
    this.toasts.show(answer.reason, 'warning');
    return undefined;
  }

  async follow(scene: wire.Handle): Promise<void> {
    await this.find({ type: 'follow', scene });
  }

  /** Borrows a seat's or a creature's view; with neither, returns to the DM's own. */
  async viewAs(whom: Omit<wire.ViewAs, 'type'> = {}): Promise<void> {
    await this.find({ type: 'view-as', ...whom });
  }

  #startOver(fresh: wire.FreshView): void {
    const { log } = this.store.view;
    const news = this.store.viewingAs ? [] : numbered(fresh.view.log).filter(([at]) => !log[at]);
    for (const cache of [this.sheets, this.rules, this.reference]) cache.forget();
    this.#returnTo = this.#ownScene;
    this.#replace(fresh);
    this.era++;
    for (const [, { event }] of news) if (event.type === 'narration') this.toasts.show(event.text);
  }

  #replace(fresh: wire.FreshView): void {
    const scene = this.#returnTo;
    this.#returnTo = undefined;
    if (!fresh.viewing_as) this.#ownScene = fresh.scene;
    if (fresh.viewing_as ?? this.store.viewingAs) this.sheets.forget();
    this.store.replace(fresh);
    if (scene !== undefined && scene !== fresh.scene && fresh.view.scenes[scene]) {
      void this.follow(scene);
    }
  }

  #apply(patch: wire.Patch): void {
    const { store, toasts } = this;
    const before = store.view.tokens;
    for (const event of store.apply(patch)) {
      if (event.type === 'narration' && event.setback) toasts.show(event.text, 'warning');
    }
    if (store.isDm || store.onlyWatches) return;
    for (const [handle, { name, sheet }] of numbered(store.view.tokens)) {
      if (sheet && !before[handle]?.sheet) toasts.show(`You now play ${name}.`);
    }
  }
}

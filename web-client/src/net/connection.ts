import type * as wire from '../protocol/generated';

export type Answer = wire.Done | wire.Refused;
export type Status = 'connecting' | 'live' | 'lost' | 'forbidden' | 'displaced';

export interface Listener {
  hello(hello: wire.Hello): void;
  /** `anew` if the server has put the table together again under this tab, as for a checkpoint. */
  view(fresh: wire.FreshView, anew: boolean): void;
  patch(patch: wire.Patch): void;
  signal(signal: wire.Signal): void;
  status(status: Status): void;
  /** A refusal that answers no request, such as why the server is about to hang up. */
  trouble(reason: string): void;
}

interface Pending {
  type: wire.Request['type'];
  frame: string;
  settle(answer: Answer): void;
}

const finalCloses: Record<number, Status> = { 4403: 'forbidden', 4409: 'displaced' };
const firstRetryMs = 250;
const slowestRetryMs = 4000;
const mostPending = 200;
/** The server does not read a longer frame's id, so it would stay unanswered for ever. */
const frameBytes = 65_536;
const offline = 'There is no connection to the table.';

/** One tab's socket. It comes back by itself, and sends unanswered commands again. */
export class Connection {
  readonly #pending = new Map<string, Pending>();
  // crypto.randomUUID is missing on plain HTTP, which is how a home network serves the page.
  readonly #tab = crypto.getRandomValues(new Uint32Array(3)).join('-');
  #requests = 0;
  #socket?: WebSocket;
  #live = false;
  #sequence = 0;
  #retryMs = firstRetryMs;
  #retry?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly dial: () => WebSocket,
    private readonly listener: Listener,
  ) {}

  open(): void {
    this.listener.status('connecting');
    this.#connect();
  }

  close(): void {
    clearTimeout(this.#retry);
    this.#live = false;
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  /** Waits out a lost connection. The server runs a command once, however often it is sent. */
  command(command: wire.Command): Promise<Answer> {
    return this.#request({ type: 'do', id: this.#nextId(), command });
  }

  /** The reason alone, if it is refused, for a dialog to show in place of a toast. */
  async attempt(command: wire.Command): Promise<string | undefined> {
    const answer = await this.command(command);
    return answer.type === 'refused' ? answer.reason : undefined;
  }

  /** Is refused without a connection, since a late answer would be about another moment. */
  ask(query: wire.Query): Promise<Answer> {
    return this.#request({ type: 'ask', id: this.#nextId(), query });
  }

  /** The finding alone, for a preview that just goes when it is refused. */
  async find(query: wire.Query): Promise<wire.Finding | undefined> {
    const answer = await this.ask(query);
    return answer.type === 'done' ? answer.finding : undefined;
  }

  #nextId(): string {
    return `${this.#tab}.${++this.#requests}`;
  }

  #request(request: wire.Request): Promise<Answer> {
    const { id, type } = request;
    const frame = JSON.stringify(request);
    return new Promise((settle) => {
      const refuse = (reason: string) => settle({ type: 'refused', id, reason });
      if (new Blob([frame]).size > frameBytes) return refuse('That is too long to send.');
      if (type === 'ask' && !this.#live) return refuse(offline);
      if (this.#pending.size >= mostPending) return refuse('Too much is waiting for the server.');
      this.#pending.set(id, { type, frame, settle });
      if (this.#live) this.#socket?.send(frame);
    });
  }

  #connect(): void {
    this.close();
    this.#socket = this.dial();
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data) as wire.Message);
    this.#socket.onclose = ({ code }) => this.#lose(finalCloses[code] ?? 'lost');
  }

  #receive(message: wire.Message): void {
    switch (message.type) {
      case 'hello':
        return this.listener.hello(message);
      case 'view':
        return this.#takeView(message);
      case 'patch':
        if (message.sequence !== ++this.#sequence) return this.#lose('lost');
        return this.listener.patch(message);
      case 'signal':
        return this.listener.signal(message);
      case 'done':
      case 'refused':
        return this.#settle(message);
    }
  }

  #takeView(fresh: wire.FreshView): void {
    const anew = this.#live && fresh.sequence <= this.#sequence;
    this.#sequence = fresh.sequence;
    if (!this.#live) this.#resume();
    this.listener.view(fresh, anew);
  }

  #resume(): void {
    this.#live = true;
    this.#retryMs = firstRetryMs;
    for (const { frame } of this.#pending.values()) this.#socket?.send(frame);
    this.listener.status('live');
  }

  #settle(answer: Answer): void {
    const pending = this.#pending.get(answer.id);
    this.#pending.delete(answer.id);
    if (pending) pending.settle(answer);
    else if (answer.type === 'refused') this.listener.trouble(answer.reason);
  }

  #lose(status: Status): void {
    this.close();
    for (const [id, { type }] of this.#pending) {
      if (type === 'ask') this.#settle({ type: 'refused', id, reason: offline });
    }
    this.listener.status(status);
    if (status !== 'lost') return;
    this.#retry = setTimeout(() => this.#connect(), this.#retryMs);
    this.#retryMs = Math.min(this.#retryMs * 2, slowestRetryMs);
  }
}

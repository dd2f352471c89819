import { reasonOf } from '../net/api';

/** What a button has asked of the server: whether it is under way, and why it last failed. */
export class Task {
  busy = $state(false);
  failure = $state('');

  /** A second press while it is under way does nothing. */
  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.failure = '';
    this.failure = await work().then(() => '', reasonOf);
    this.busy = false;
  }
}

import type { Finding, Query } from '../protocol/generated';
import type { Session } from './session.svelte';

/** The least time from an answer to the next question, for those that cost the server dearly. */
const restMs = 250;

/**
 * Keeps a finding up to date while the calling component lives. It asks again when the view or the
 * query changes, but has one question out at a time and rests between them.
 */
export function keepAsking(
  session: Session,
  queryOf: () => Query | undefined,
): { readonly finding: Finding | undefined } {
  const key = $derived(JSON.stringify(queryOf()));
  let answer = $state.raw<{ key: string; finding?: Finding }>();
  let waiting: { key: string; query: Query } | undefined;
  let busy = false;

  async function askInTurn() {
    busy = true;
    while (waiting) {
      const { key, query } = waiting;
      waiting = undefined;
      answer = { key, finding: await session.connection.find(query) };
      await new Promise((rested) => setTimeout(rested, restMs));
    }
    busy = false;
  }

  $effect(() => {
    void session.store.view;
    const query = queryOf();
    waiting = query && { key, query };
    if (!busy) void askInTurn();
    return () => (waiting = undefined);
  });

  return {
    get finding() {
      return answer && answer.key === key ? answer.finding : undefined;
    },
  };
}

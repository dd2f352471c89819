import type { Finding, Query } from '../protocol/generated';
import type { Session } from './session.svelte';

/** The least time from an answer to the next question, for those that cost the server dearly. */
const usualRestMs = 250;

/**
 * Keeps a finding up to date while the calling component lives. It asks again when the view or the
 * query changes, but has one question out at a time and rests between them. The `latest` finding may
 * answer an earlier query.
 */
export function keepAsking(
  session: Session,
  queryOf: () => Query | undefined,
  restMs = usualRestMs,
): { readonly finding?: Finding; readonly latest?: Finding; readonly refusal?: string } {
  const key = $derived(JSON.stringify(queryOf()));
  let answer = $state.raw<{ key: string; finding?: Finding; refusal?: string }>();
  let waiting: { key: string; query: Query } | undefined;
  let busy = false;

  async function askInTurn() {
    busy = true;
    while (waiting) {
      const { key, query } = waiting;
      waiting = undefined;
      const reply = await session.connection.ask(query);
      answer =
        reply.type === 'done' ? { key, finding: reply.finding } : { key, refusal: reply.reason };
      await new Promise((rested) => setTimeout(rested, restMs));
    }
    busy = false;
  }

  $effect(() => {
    void session.store.view;
    const query = queryOf();
    if (!query) answer = undefined;
    waiting = query && { key, query };
    if (!busy) void askInTurn();
    return () => (waiting = undefined);
  });

  return {
    get finding() {
      return answer && answer.key === key ? answer.finding : undefined;
    },
    get latest() {
      return key === undefined ? undefined : answer?.finding;
    },
    get refusal() {
      return answer && answer.key === key ? answer.refusal : undefined;
    },
  };
}

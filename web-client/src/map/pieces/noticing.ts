import { numbered } from '../../protocol/collections';
import type { Awareness, Token, View } from '../../protocol/generated';
import { listed } from '../../protocol/words';

type NoticedBy = NonNullable<Token['noticed_by']>;

/** One square of a route, for a creature that hides from the party. */
export interface Exposure {
  /** The most that any member would know of it there. */
  awareness: Awareness;
  /** Who would know more of it there than anywhere before, as in "Seen by Brenna". */
  news: string[];
}

const ranks: Awareness[] = ['hidden', 'located', 'seen'];

export function exposures(view: View, now: NoticedBy, along: NoticedBy[]): Exposure[] {
  const most = { ...now };
  return along.map((noticedBy) => {
    const gains = numbered(noticedBy).filter(([member, awareness]) => {
      return ranks.indexOf(awareness) > ranks.indexOf(most[member] ?? 'hidden');
    });
    Object.assign(most, Object.fromEntries(gains));
    const line = (words: string, wanted: Awareness) => {
      const members = gains.filter(([, awareness]) => awareness === wanted);
      const names = members.map(([member]) => view.tokens[member]?.name ?? '');
      return names.length > 0 ? [`${words} ${listed(names)}`] : [];
    };
    return {
      awareness: ranks.findLast((rank) => Object.values(noticedBy).includes(rank)) ?? 'hidden',
      news: [...line('Seen by', 'seen'), ...line('Located by', 'located')],
    };
  });
}

import type { Item, Keeper } from '../../protocol/generated';
import type { Session } from '../../store/session.svelte';
import { nowhere } from '../goods';

// These are for dialogs, and resolve to the reason of a refusal.

export function stockItem(session: Session, to: Keeper, item: Item): Promise<string | undefined> {
  return session.connection.attempt({ type: 'add-goods', to, goods: { items: [item] } });
}

/** The old one goes first, as two of one name would be heaped. If the new is refused, it returns. */
export async function replaceItem(session: Session, keeper: Keeper, old: Item, edited: Item) {
  const { name: item, count } = old;
  const kept = await session.connection.attempt({
    type: 'move-goods',
    from: keeper,
    to: nowhere,
    item,
    count,
  });
  if (kept) return kept;
  const refusal = await stockItem(session, keeper, edited);
  if (refusal) await stockItem(session, keeper, old);
  return refusal;
}

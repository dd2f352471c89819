import { numbered } from '../protocol/collections';
import type { Handle, Token } from '../protocol/generated';
import type { Store } from '../store/store.svelte';

export interface Member {
  handle: Handle;
  token: Token;
  scene: Handle;
}

/** For the DM: the party, and the scene that each stands in. One who is away stands in none. */
export function partyOf({ view, scene: here }: Store): Member[] {
  return numbered(view.tokens).flatMap(([handle, token]) => {
    const scene = token.place ? here : token.scene;
    return token.side === 'party' && scene !== undefined ? { handle, token, scene } : [];
  });
}

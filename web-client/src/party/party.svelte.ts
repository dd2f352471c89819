import type { Handle } from '../protocol/generated';

export type PartyPage = 'loot' | 'travel' | 'awards';

const usualHours = 8;

/** What the party's panel keeps while it is closed. */
export class PartyPanel {
  page = $state<PartyPage>('loot');
  /** The key in `view.loot` of the container to bring into sight. */
  container = $state<Handle>();
  /** Who takes things, of several whom the seat commands. */
  taker = $state<Handle>();
  hours = $state(usualHours);
  foragingDc = $state<number>();
  /** The defeated for whom this tab has awarded XP, who are not ticked again. */
  rewarded = $state.raw<Handle[]>([]);
}

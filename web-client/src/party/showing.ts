import type { Handle } from '../protocol/generated';
import type { Desk } from '../table/desk.svelte';
import type { PartyPage } from './party.svelte';

export function showParty(desk: Desk, page: PartyPage): void {
  desk.party.page = page;
  desk.panel = 'party';
}

/** The DM's key to a container is its fixture's handle. */
export function showLoot(desk: Desk, container?: Handle): void {
  desk.party.container = container;
  showParty(desk, 'loot');
}

import { compendium } from '../net/api';
import type { Handle, Offer } from '../protocol/generated';
import type { Desk } from '../table/desk.svelte';
import type { Plan } from './aiming.svelte';
import { powerOf } from './offers';

/** The choices are read afresh, since some follow the log, and a sheet is not read again for that. */
async function askChoice(desk: Desk, creatures: Handle[], stale: Offer, plan: Plan) {
  const [creature = 0] = creatures;
  await desk.session.sheets.fetch(creature);
  const offer = desk.board.actions.offersTo(creature).find(({ action }) => action === stale.action);
  if (offer) desk.dialog = { name: 'choice', creatures, offer, plan };
  else desk.toasts.show(`${stale.label} is no longer on offer.`, 'warning');
}

/** Takes an offer for some creatures, asking first for whatever it still needs. */
export async function takeOffer(desk: Desk, creatures: Handle[], offer: Offer, plan: Plan = {}) {
  const { session, store, toolbox } = desk;
  desk.tray = undefined;
  if (offer.barred && !store.isDm && creatures.length === 1) {
    return desk.toasts.show(offer.barred, 'warning');
  }
  if (plan.choice === undefined && (offer.aim === 'offer' || offer.forms)) {
    desk.dialog = { name: offer.forms ? 'form' : 'ready', creatures, offer, plan };
    return;
  }
  if (plan.choice === undefined && offer.choices?.length)
    return askChoice(desk, creatures, offer, plan);
  if (offer.aim !== 'point') return toolbox.act(creatures, offer, plan);

  // Without the compendium, an area still snaps to corners.
  const statistics = session.sheets.of(creatures[0])?.statistics ?? {};
  const shipped = await compendium().catch(() => undefined);
  toolbox.act(creatures, offer, { ...plan, power: shipped && powerOf(offer, statistics, shipped) });
}

/** Presses one of the bar's buttons, counted from 0. */
export function takePinned(desk: Desk, index: number): void {
  const { commanded } = desk.board;
  const offer = commanded[0] !== undefined && desk.board.actions.barOf(commanded[0])[index];
  if (offer && !desk.store.onlyWatches) void takeOffer(desk, commanded, offer);
}

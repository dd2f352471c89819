// The parts of a menu that are about the party on an overview map.

import { showParty } from '../../party/showing';
import type { Handle } from '../../protocol/generated';
import { pointAt, type Spot } from '../../protocol/geometry';
import type { Desk } from '../desk.svelte';
import { nameOf } from '../naming';
import { sender, sheetItem, type MenuGroup } from './items';

export function travelMenu(desk: Desk, spot: Spot): MenuGroup {
  const { board, store } = desk;
  const { scene } = store;
  if (!store.isDm || board.form !== 'overview' || scene === undefined) return { items: [] };
  const at = pointAt(board.onMap(spot));
  const run = () => {
    board.course.heading = { scene, toward: at };
    showParty(desk, 'travel');
  };
  const mark = sender(desk)('Put the party’s marker here', {
    type: 'edit-scene',
    scene,
    marker: at,
  });
  return { items: [{ label: 'Travel here…', run }, mark] };
}

/** The banner covers the party's tokens, so their sheets are reached through it. */
export function bannerMenus(desk: Desk, scene: Handle): MenuGroup[] {
  const { board, store } = desk;
  const sheets = store.commandable.flatMap((creature) => {
    const token = store.view.tokens[creature];
    if (!token || board.shown.tokens[creature]) return [];
    return sheetItem(desk, nameOf(token), () => board.select([creature]));
  });
  const journey = { label: 'Show the journey', run: () => showParty(desk, 'travel') };
  const unmark = sender(desk)('Remove the marker', { type: 'edit-scene', scene, unmark: true });
  return [
    { items: store.isDm ? [journey, unmark] : [journey] },
    { heading: 'Sheets', items: sheets },
  ];
}

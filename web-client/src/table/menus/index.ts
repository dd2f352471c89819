import type { Handle } from '../../protocol/generated';
import { squareAt, type Spot } from '../../protocol/geometry';
import { uselessness } from '../../tools/catalogue';
import type { Thing } from '../../tools/things';
import type { Desk } from '../desk.svelte';
import { creatureMenus, pairMenu } from './creatures';
import { doorMenus } from './doors';
import { fixtureMenus, underfootMenus } from './fixtures';
import { sender, sheetItem, type MenuGroup, type MenuItem } from './items';
import { drawingMenu, pastingMenu, pinningItem, pointingMenu, spotOfCreature } from './tabletop';
import { bannerMenus, travelMenu } from './travel';

function lightMenu(desk: Desk, light: Handle): MenuItem[] {
  const item = sender(desk);
  const lit = desk.store.view.lights[light]?.lit;

  return [
    sheetItem(desk, 'Edit the light', () => desk.board.selectLight(light)),
    item(lit ? 'Put out' : 'Light', { type: 'edit-light', light, lit: !lit }),
    item('Remove', { type: 'remove-light', light }),
  ];
}

function areaMenu(desk: Desk, area: Handle): MenuItem[] {
  return [
    sheetItem(desk, 'Edit the area', () => desk.board.selectArea(area)),
    sender(desk)('Remove', { type: 'remove-area', area }),
  ];
}

function markerMenu(desk: Desk, marker: Handle): MenuItem[] {
  if (desk.store.view.markers[marker]?.kind === 'located') return [];
  return [sender(desk)('Dismiss the marker', { type: 'dismiss-marker', marker })];
}

function groundMenu(desk: Desk, at: Spot): MenuItem[] {
  const { scene, isDm } = desk.store;
  if (!isDm || scene === undefined) return [];
  const item = sender(desk);
  const { drafts } = desk.toolbox;
  const offers = (tool: 'light' | 'noise') => !uselessness(desk.board, tool);
  return [
    item(`Place ${drafts.creature.name} here`, drafts.placeCreature(scene, at)),
    ...pastingMenu(desk, at),
    ...(offers('light') ? [item('Place a light here', drafts.placeLight(scene, at))] : []),
    ...(offers('noise') ? [item('Make a noise here', drafts.makeNoise(scene, at))] : []),
    pinningItem(desk, at),
    item('Bring the party here', { type: 'bring-party', scene, to: squareAt(at) }),
  ];
}

function groupsFor(desk: Desk, at: Spot, thing?: Thing): MenuGroup[] {
  if (!thing)
    return [travelMenu(desk, at), pointingMenu(desk, at), { items: groundMenu(desk, at) }];
  const { kind, handle } = thing;
  switch (kind) {
    case 'door':
      return [...doorMenus(desk, handle), pointingMenu(desk, at)];
    case 'token':
      return [
        ...underfootMenus(desk, handle),
        ...creatureMenus(desk, handle),
        pointingMenu(desk, spotOfCreature(desk, handle, at)),
      ];
    case 'light':
      return [{ items: lightMenu(desk, handle) }];
    case 'marker':
      return [
        ...pairMenu(desk, handle),
        { items: markerMenu(desk, handle) },
        pointingMenu(desk, at),
      ];
    case 'fixture':
      return [...fixtureMenus(desk, handle), pointingMenu(desk, at)];
    case 'banner':
      return [...bannerMenus(desk, handle), pointingMenu(desk, at)];
    case 'drawing':
      return [{ items: drawingMenu(desk, handle) }];
    case 'area':
      return [{ items: areaMenu(desk, handle) }];
  }
}

export function menuFor(desk: Desk, at: Spot, thing?: Thing): MenuGroup[] {
  if (desk.store.onlyWatches) return [];
  return groupsFor(desk, at, thing).filter(({ items }) => items.length > 0);
}

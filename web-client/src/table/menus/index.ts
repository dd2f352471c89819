import type { DoorState, Handle } from '../../protocol/generated';
import { squareAt, type Spot } from '../../protocol/geometry';
import { uselessness } from '../../tools/catalogue';
import type { Thing } from '../../tools/things';
import type { Desk } from '../desk.svelte';
import { creatureMenus, pairMenu } from './creatures';
import { sender, type MenuGroup, type MenuItem } from './items';
import { drawingMenu, pastingMenu, pinningItem, pointingMenu, spotOfCreature } from './tabletop';

export type { MenuGroup, MenuItem };

function doorMenu(desk: Desk, door: Handle): MenuItem[] {
  const set = (label: string, state: DoorState) => {
    return sender(desk)(label, { type: 'set-door', door, state });
  };
  const state = desk.store.view.doors[door]?.state;
  const swing = state === 'open' ? set('Close', 'closed') : set('Open', 'open');
  if (!desk.store.isDm) return [swing];
  const bolt = state === 'locked' ? set('Unlock', 'closed') : set('Lock', 'locked');
  return [swing, bolt, ...secrecyMenu(desk, door)];
}

function secrecyMenu(desk: Desk, door: Handle): MenuItem[] {
  const item = sender(desk);
  const { secret, dc } = desk.store.view.doors[door] ?? {};
  if (!secret) return [item('Make it secret', { type: 'edit-door', door, secret: true })];
  return [
    item('Reveal it to the party', { type: 'reveal-door', door }),
    { label: `Change DC ${dc}…`, run: () => (desk.dialog = { name: 'secret-door', door }) },
    item('Make it ordinary', { type: 'edit-door', door, secret: false }),
  ];
}

function lightMenu(desk: Desk, light: Handle): MenuItem[] {
  const item = sender(desk);
  const lit = desk.store.view.lights[light]?.lit;
  const edit = () => {
    desk.board.selectLight(light);
    desk.panel = 'sheet';
  };
  return [
    { label: 'Edit the light', run: edit },
    item(lit ? 'Put out' : 'Light', { type: 'edit-light', light, lit: !lit }),
    item('Remove', { type: 'remove-light', light }),
  ];
}

function areaMenu(desk: Desk, area: Handle): MenuItem[] {
  const edit = () => {
    desk.board.selectArea(area);
    desk.panel = 'sheet';
  };
  return [
    { label: 'Edit the area', run: edit },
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
  if (!thing) return [pointingMenu(desk, at), { items: groundMenu(desk, at) }];
  const { kind, handle } = thing;
  switch (kind) {
    case 'door':
      return [{ items: doorMenu(desk, handle) }, pointingMenu(desk, at)];
    case 'token':
      return [...creatureMenus(desk, handle), pointingMenu(desk, spotOfCreature(desk, handle, at))];
    case 'light':
      return [{ items: lightMenu(desk, handle) }];
    case 'marker':
      return [
        ...pairMenu(desk, handle),
        { items: markerMenu(desk, handle) },
        pointingMenu(desk, at),
      ];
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

import { nearestTo } from '../../fixtures/handling';
import type { DoorState, Handle } from '../../protocol/generated';
import { doorSpot } from '../../tools/things';
import type { Desk } from '../desk.svelte';
import { doneBy, lockItems } from './fixtures';
import { sender, type MenuGroup, type MenuItem } from './items';

function doorMenu(desk: Desk, door: Handle): MenuItem[] {
  const set = (label: string, state: DoorState) => {
    return sender(desk)(label, { type: 'set-door', door, state });
  };
  const { state, broken } = desk.store.view.doors[door] ?? {};
  const swing = state === 'open' ? set('Close', 'closed') : set('Open', 'open');
  const bolt = state === 'locked' ? set('Unlock', 'closed') : set('Lock', 'locked');
  if (!desk.store.isDm) return broken ? [] : [swing];
  const run = () => (desk.board.dialog = { name: 'door', door });
  const works = broken
    ? [{ label: 'Mend it…', run }]
    : [swing, bolt, { label: 'Sturdiness…', run }];
  return [...works, ...secrecyMenu(desk, door)];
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

export function doorMenus(desk: Desk, door: Handle): MenuGroup[] {
  const info = desk.store.view.doors[door];
  const creature =
    info && info.state !== 'open' ? nearestTo(desk.board, doorSpot(info)) : undefined;
  const tampering =
    creature === undefined ? [] : [doneBy(desk, creature, lockItems(desk, { creature, door }))];
  return [{ items: doorMenu(desk, door) }, ...tampering];
}

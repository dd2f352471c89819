import type { Command, DoorState, Handle } from '../protocol/generated';
import { pointAt, squareAt, type Spot } from '../protocol/geometry';
import type { Thing } from '../tools/things';
import type { Desk } from './desk.svelte';

export interface MenuItem {
  label: string;
  run(): void;
}

function sender({ session }: Desk) {
  return (label: string, command: Command): MenuItem => {
    return { label, run: () => void session.send(command) };
  };
}

function doorMenu(desk: Desk, door: Handle): MenuItem[] {
  const set = (label: string, state: DoorState) => {
    return sender(desk)(label, { type: 'set-door', door, state });
  };
  const state = desk.store.view.doors[door]?.state;
  const swing = state === 'open' ? set('Close', 'closed') : set('Open', 'open');
  if (!desk.store.isDm) return [swing];
  return [swing, state === 'locked' ? set('Unlock', 'closed') : set('Lock', 'locked')];
}

function tokenMenu(desk: Desk, creature: Handle): MenuItem[] {
  const sheet = desk.store.view.tokens[creature]?.sheet;
  if (!sheet) return [];
  const item = sender(desk);
  const show = () => {
    desk.board.select([creature]);
    desk.panel = 'sheet';
  };
  const forHolder = [
    { label: 'Show the sheet', run: show },
    ...sheet.offers.map(({ label, action }) => item(label, { type: 'act', creature, action })),
  ];
  if (!desk.store.isDm) return forHolder;
  const edit = { veiled: !sheet.veiled };
  return [
    ...forHolder,
    item(sheet.veiled ? 'Unveil' : 'Veil', { type: 'edit-creature', creature, edit }),
    item('Remove', { type: 'remove-creature', creature }),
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

function markerMenu(desk: Desk, marker: Handle): MenuItem[] {
  if (desk.store.view.markers[marker]?.kind !== 'last-known') return [];
  return [sender(desk)('Dismiss the marker', { type: 'dismiss-marker', marker })];
}

function groundMenu(desk: Desk, at: Spot): MenuItem[] {
  const { scene, isDm } = desk.store;
  if (!isDm || scene === undefined) return [];
  const item = sender(desk);
  const { creature: details, light } = desk.toolbox;
  const square = squareAt(at);
  return [
    item(`Place ${details.name} here`, { type: 'place-creature', scene, at: square, details }),
    item('Place a light here', {
      type: 'place-light',
      scene,
      light: { ...light, at: pointAt(at) },
    }),
    item('Bring the party here', { type: 'bring-party', scene, to: square }),
  ];
}

export function menuFor(desk: Desk, at: Spot, thing?: Thing): MenuItem[] {
  switch (thing?.kind) {
    case 'door':
      return doorMenu(desk, thing.handle);
    case 'token':
      return tokenMenu(desk, thing.handle);
    case 'light':
      return lightMenu(desk, thing.handle);
    case 'marker':
      return markerMenu(desk, thing.handle);
    default:
      return groundMenu(desk, at);
  }
}

// The parts of a menu that are about the tabletop, and bear on no ruling.

import { draw, erase, ownDrawing, write } from '../../drawings/drawing';
import type { Handle } from '../../protocol/generated';
import { centreOf, minus, squareAt, type Spot } from '../../protocol/geometry';
import type { Desk } from '../desk.svelte';
import type { MenuGroup, MenuItem } from './items';
import { nameOf } from '../naming';

export function pointingMenu({ board, store, toolbox }: Desk, spot: Spot): MenuGroup {
  if (board.form === 'stage') return { items: [] };
  const at = board.onMap(spot);
  const measure = () => {
    toolbox.take('ruler');
    toolbox.click(at);
  };
  const pull = { label: 'Pull every view here', run: () => board.signals.ping(at, true) };
  return {
    items: [
      { label: 'Ping here', run: () => board.signals.ping(at) },
      ...(store.isDm ? [pull] : []),
      { label: 'Measure from here', run: measure },
    ],
  };
}

/** A creature's menu may be opened from the action bar, far from its token. */
export function spotOfCreature({ store }: Desk, creature: Handle, otherwise: Spot): Spot {
  const place = (store.view.tokens[creature] ?? store.view.markers[creature])?.place;
  return place ? centreOf(place) : otherwise;
}

export function pastingMenu({ toolbox: { clipboard } }: Desk, at: Spot): MenuItem[] {
  const { name } = clipboard;
  return name ? [{ label: `Paste ${name} here`, run: () => void clipboard.paste(at) }] : [];
}

export function pinningItem({ board, toolbox }: Desk, at: Spot): MenuItem {
  return { label: 'Pin a note here…', run: () => write(board, toolbox.pen, 'pin', at) };
}

/** It has what Shift, Alt and Ctrl do, for those without a keyboard. */
export function handlingMenu(
  { board, session, store, toolbox }: Desk,
  creature: Handle,
): MenuItem[] {
  const token = store.view.tokens[creature];
  if (!token?.sheet || !token.place) return [];
  const { commanded } = board;
  const among = commanded.includes(creature);
  const creatures = board.groupOf(creature);
  const toggle = () => {
    board.select(among ? commanded.filter((each) => each !== creature) : [...commanded, creature]);
  };
  const lift = (at: Spot) => {
    const by = minus(squareAt(at), store.view.tokens[creature]?.place?.at ?? squareAt(at));
    void session.send({ type: 'move-group', creatures, by, lift: true });
  };
  const name = creatures.length > 1 ? `${creatures.length} creatures` : nameOf(token);
  const items: (MenuItem | false)[] = [
    commanded.some((each) => each !== creature) && {
      label: among ? 'Drop from the selection' : 'Add to the selection',
      run: toggle,
    },
    board.isTactical && {
      label: 'Auras…',
      run: () => (board.dialog = { name: 'auras', creature }),
    },
    store.isDm && { label: 'Copy', run: () => toolbox.clipboard.copy(creatures) },
    store.isDm &&
      board.form !== 'stage' && { label: 'Lift to…', run: () => toolbox.carry(name, lift) },
  ];
  return items.filter((item) => item !== false);
}

export function drawingMenu({ board }: Desk, handle: Handle): MenuItem[] {
  const drawing = ownDrawing(board, handle);
  const { type } = board.view.drawings[handle]?.drawing.tracing ?? {};
  const remove = { label: type === 'pin' ? 'Remove' : 'Erase', run: () => erase(board, [handle]) };
  if (!drawing) return [remove];
  const open = () => (board.dialog = { name: 'writing', drawing, handle });
  if (type === 'pin') return [{ label: 'Open the note', run: open }, remove];
  const toggle = {
    label: drawing.shown ? 'Make it private' : 'Show it to everyone',
    run: () => void draw(board, { ...drawing, shown: !drawing.shown }, handle),
  };
  return [...(type === 'label' ? [{ label: 'Edit the text…', run: open }] : []), toggle, remove];
}

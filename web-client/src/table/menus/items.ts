import type { Command } from '../../protocol/generated';
import type { Desk } from '../desk.svelte';

export interface MenuItem {
  label: string;
  /** Of the choices in a row, the one that holds now. */
  current?: boolean;
  run(): void;
}

export interface MenuGroup {
  heading?: string;
  items: MenuItem[];
  /** Its items are the choices of one thing, and lie in a row. */
  inRow?: boolean;
}

export function sender({ session }: Desk) {
  return (label: string, command: Command): MenuItem => {
    return { label, run: () => void session.send(command) };
  };
}

/** Selects something, and opens the panel that has its details. */
export function sheetItem(desk: Desk, label: string, select: () => void): MenuItem {
  const run = () => {
    select();
    desk.panel = 'sheet';
  };
  return { label, run };
}

// What the table's keys and the editor's have in common.

import type { Square } from '../protocol/generated';

/** By the key's name in lower case. */
export const arrows: Record<string, Square> = {
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
  arrowup: { x: 0, y: -1 },
  arrowdown: { x: 0, y: 1 },
};

export function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** An open dialog counts even if its focused button has gone, which leaves the focus on the page. */
export const isInDialog = (event: Event) =>
  isWithin(event, 'dialog, [role=menu]') || document.querySelector('dialog[open]') !== null;
export const isTyping = (event: Event) =>
  isWithin(event, 'input:not([type=checkbox]), select, textarea');

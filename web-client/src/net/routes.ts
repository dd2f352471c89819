// What the address bar's fragment means. Every address is relative, for a proxy's sub-path.

import type { SeatAddress } from '../protocol/generated';

export type Route =
  | { screen: 'home' }
  | { screen: 'link'; secret: string; demo: boolean }
  | { screen: 'table'; address: SeatAddress };

export const homeFragment = '#/';

export function routeOf(fragment: string): Route {
  const [, screen, first, second = ''] = fragment.split('/');
  if (screen === 'link' && first) return { screen, secret: first, demo: second === 'demo' };
  if (screen === 'table' && first && /^[\w-]+$/.test(first) && /^\d+$/.test(second)) {
    return { screen, address: { table: first, seat: Number(second) } };
  }
  return { screen: 'home' };
}

export function tableFragment({ table, seat }: SeatAddress): string {
  return `#/table/${table}/${seat}`;
}

export function linkAddress(secret: string, page: string): string {
  return new URL(`./#/link/${secret}`, page).href;
}

/** Whether an address leads each machine to itself, and so is of no use to a friend. */
export function isLoopback(address: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(address).hostname);
}

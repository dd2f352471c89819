import type { Goods, Handle, Item, Keeper, MoveGoods } from '../protocol/generated';
import { coins as coinNames } from '../sheet/words';

export type Coins = Record<string, number>;
/** Which of a keeper's goods are meant. Empty, all of them. */
export type Share = Pick<MoveGoods, 'item' | 'count' | 'coins'>;

export const stash: Keeper = { kind: 'stash' };
export const nowhere: Keeper = { kind: 'nowhere' };
export const creatureKeeper = (handle: Handle): Keeper => ({ kind: 'creature', handle });

/** The kinds that there are any of, the dearest first. */
export function coinsIn(coins: Coins = {}): [coin: string, count: number][] {
  return Object.keys(coinNames).flatMap((coin) => (coins[coin] ? [[coin, coins[coin]]] : []));
}

export function coinsText(coins?: Coins): string {
  return coinsIn(coins)
    .map(([coin, count]) => `${count.toLocaleString('en')} ${coin}`)
    .join(', ');
}

export const itemsIn = ({ items = [] }: Goods): Item[] => items.filter(({ count }) => count > 0);

/** Such as "35 gp, Dagger, Torch ×3". It is empty if there is nothing. */
export function goodsText(goods: Goods): string {
  const items = itemsIn(goods).map(({ name, count }) => (count > 1 ? `${name} ×${count}` : name));
  return [coinsText(goods.coins), ...items].filter(Boolean).join(', ');
}

const sum = /(\d{1,3}(?:,\d{3})+|\d+)\s*([pgesc]p)\b/gi;

/** Reads "25 gp, 4 sp" as coins, "Torch x3" as three torches, and anything else as one item. */
export function goodsFrom(typed: string): Goods {
  const sums = [...typed.matchAll(sum)];
  if (sums.length > 0 && /^([\s,+]|and)*$/i.test(typed.replace(sum, ''))) {
    const coins: Coins = {};
    for (const [, digits = '', kind = ''] of sums) {
      const coin = kind.toLowerCase();
      coins[coin] = (coins[coin] ?? 0) + Number(digits.replaceAll(',', ''));
    }
    return { coins };
  }
  const words = typed.trim();
  const heap =
    /^(?<count>\d+)\s*[x×]\s+(?<name>.+)$/i.exec(words) ??
    /^(?<name>.+?)\s+[x×]\s*(?<count>\d+)$/i.exec(words);
  const { name = words, count = 1 } = heap?.groups ?? {};
  return { items: [{ name, count: Number(count) }] };
}

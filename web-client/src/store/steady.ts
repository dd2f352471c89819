import { dequal } from 'dequal/lite';

/**
 * For a list that is made anew after each beat. The function returned puts back the very object
 * that it gave last time wherever an item is equal to it, so Svelte passes over that item's block.
 */
export function steadied<Item>(keyOf: (item: Item) => number): (items: Item[]) => Item[] {
  let last = new Map<number, Item>();
  return (items) => {
    const steady = items.map((item) => {
      const before = last.get(keyOf(item));
      return before && dequal(before, item) ? before : item;
    });
    last = new Map(steady.map((item) => [keyOf(item), item]));
    return steady;
  };
}

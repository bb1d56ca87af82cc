// Grouping, ordering and remembering.

import { add, compareNumbers } from "./numbers.js";

/** @import { Amount } from "./numbers.js" */

export const compareTexts = new Intl.Collator("en", { numeric: true }).compare;

/**
 * Return a function that calls MAKE once for each key, and keeps the result.
 * @template Key, Result
 * @param {(key: Key) => Result} make
 * @returns {(key: Key) => Result}
 */
export function remembered(make) {
  /** @type {Map<Key, Result>} */
  const results = new Map();
  return key => {
    if (!results.has(key))
      results.set(key, make(key));
    return /** @type {Result} */ (results.get(key));
  };
}

/**
 * Return ITEMS in arrays of those that have the same key.
 * @type {<Item>(items: Item[], keyOf: (item: Item) => unknown) => Item[][]}
 */
export function groupedBy(items, keyOf) {
  /** @type {Map<unknown, typeof items>} */
  const lists = new Map();
  for (const item of items) {
    const key = keyOf(item), list = lists.get(key);
    if (list)
      list.push(item);
    else
      lists.set(key, [item]);
  }
  return [...lists.values()];
}

/**
 * Return ITEMS in the order of their keys.  Those whose key is null come last.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => Amount | string | null} keyOf
 * @param {"ascending" | "descending"} direction
 */
export function sortedBy(items, keyOf, direction) {
  const keyed = [], others = [], sign = direction === "descending" ? -1 : 1;
  for (const item of items) {
    const key = keyOf(item);
    if (key === null)
      others.push(item);
    else
      keyed.push({ item, key });
  }
  keyed.sort(({ key: a }, { key: b }) =>
    sign * (typeof a === "string" || typeof b === "string"
      ? compareTexts(String(a), String(b)) : compareNumbers(a, b)));
  return keyed.map(({ item }) => item).concat(others);
}

/**
 * ITEMS must not be empty.
 * @type {<Item>(items: Item[], weigh: (item: Item) => Amount) => Item}
 */
export function heaviest(items, weigh) {
  return items.reduce((best, item) => weigh(item) > weigh(best) ? item : best);
}

/** @type {<Item>(items: Item[], weigh: (item: Item) => Amount) => Amount} */
export function sumOf(items, weigh) {
  /** @type {Amount} */
  let sum = 0;
  for (const item of items)
    sum = add(sum, weigh(item));
  return sum;
}

/**
 * Return ITEMS without those that stand for nothing.
 * @template Item
 * @param {(Item | false | null | undefined | "")[]} items
 */
export function present(items) {
  return /** @type {Item[]} */ (items.filter(Boolean));
}

// How the page of a diff words a change.  Each kind has a sign or a word of
// its own, so that none depends on its colour.

import { element } from "./elements.js";
import { columnText } from "./groups.js";
import { countText, isZero, magnitude, shareText, subtract } from "./numbers.js";

/** @import { Column, Figures } from "./groups.js" */
/** @import { Amount } from "./numbers.js" */

/** @typedef {{ old: Amount, value: Amount }} Change */

/** @type {(row: Figures, column: Column) => Change} */
export function changeOf(row, column) {
  return { old: row.figure((column.old ?? column).index) ?? 0,
           value: row.figure(column.index) ?? 0 };
}

/** @param {Change} change */
export function step({ old, value }) {
  return subtract(value, old);
}

/** @param {Change} change */
export function changeKind(change) {
  return isZero(step(change)) ? "same" : isZero(change.old) ? "new"
    : isZero(change.value) ? "gone" : step(change) > 0 ? "grew" : "shrank";
}

/** @param {Change} change */
export function changePercent(change) {
  return 100 * Number(step(change)) / Math.abs(Number(change.old));
}

/** @type {(change: Change, column: Column) => string} */
export function stepText(change, column) {
  const amount = step(change);
  return (amount > 0 ? "+" : amount < 0 ? "-" : "")
    + columnText(magnitude(amount), column);
}

/**
 * "▲ 12.5%", "▼ 3.0%", "new" or "gone"; nothing if it is the same.
 * @param {Change} change
 */
export function trendText(change) {
  const kind = changeKind(change), percent = Math.abs(changePercent(change));
  if (kind !== "grew" && kind !== "shrank")
    return kind === "same" ? "" : kind;
  const size = percent >= 100 ? countText(percent.toFixed(0)) + "%"
    : shareText(magnitude(step(change)), magnitude(change.old));
  return `${kind === "grew" ? "▲" : "▼"} ${size}`;
}

/** @param {Change} change */
export function trend(change) {
  return element(`span.trend.${changeKind(change)}`, {}, trendText(change));
}

/**
 * "40 → 50 (+10, ▲ 25.0%)".
 * @type {(change: Change, column: Column) => string}
 */
export function changeText(change, column) {
  const now = columnText(change.value, column);
  return changeKind(change) === "same" ? `${now} (unchanged)`
    : `${columnText(change.old, column)} → ${now} `
      + `(${stepText(change, column)}, ${trendText(change)})`;
}

/**
 * Return a figure with its share of WHOLE, or in a diff with its change.
 * @type {(weight: Change, whole: Change, column: Column) => string}
 */
export function weightText(weight, whole, column) {
  return column.old ? changeText(weight, column)
    : `${columnText(weight.value, column)} (${shareText(weight.value, whole.value)})`;
}

// The columns that every table of rows has: the name and the place.

import { addressWith, rowKey } from "./address.js";
import { element, faint, nameParts, placeLink, warning } from "./elements.js";
import { functionAddress } from "./group-bar.js";
import { FLAGS, Row, hasStacks, instructions, isIdle, usualFlameColumn } from "./groups.js";
import { heaviest, present } from "./lists.js";
import { countText, plural } from "./numbers.js";
import { placeText, report, shortName } from "./report.js";
import { Family } from "./sums.js";

/** @import { Child } from "./elements.js" */
/** @import { Entry, GridColumn } from "./grid.js" */
/** @import { Group } from "./groups.js" */
/** @import { Sum } from "./sums.js" */

/** @typedef {Row | Sum} Item */

// A longer name is cut if the window is narrow, and a longer place always.
const NAME_WIDTH = 44, PLACE_WIDTH = 32;

/**
 * The end of a context says most, so it is cut at its start.
 * @type {(row: Row, name?: string) => Child}
 */
export function rowLabel(row, name = shortName(row.fullName)) {
  return [nameParts(name),
          row.context && element("span.context.faint", {},
            element("bdi", {}, ` @ ${shortName(row.context)}`))];
}

/**
 * Return the address of the callers and callees of ROW, if it has any.
 * @type {(row: Row) => string | undefined}
 */
export function summaryAddress(row) {
  const { group } = row;
  return hasStacks(group) && (report.isDiff || !isIdle(row))
    ? functionAddress(group, row.frame, usualFlameColumn(group)) : undefined;
}

/** @param {Entry<Item>} entry */
function nameCell({ item, kind, remark }) {
  if (!(item instanceof Row))
    return [element("span.label", {}, nameParts(item instanceof Family ? shortName(item.name) : "total")),
            faint(remark && ` ${remark}`)];
  const isPart = kind === "member" && item.fullName === item.name;
  // The summary of a function has all that the dialog of its instructions would.
  const href = (item.group === instructions && summaryAddress(item))
    || addressWith({ row: rowKey(item) });
  return [
    element("a.label", { href, title: item.fullName },
            rowLabel(item, isPart ? item.nameInFamily : undefined)),
    warning(item.has(FLAGS.isMispredicted) && " expected, mostly wrong"),
    warning(item.has(FLAGS.isOverLimit) && " over the limit"),
  ];
}

/** @param {Entry<Item>} entry */
function placeCell({ item }) {
  if (!(item instanceof Row || item instanceof Family))
    return null;
  const rows = item instanceof Row ? [item] : item.rows;
  const busiest = heaviest(rows, row => row.weight);
  const hasSeveral = rows.some(row => row.has(FLAGS.hasSeveralSites)
    || row.file !== busiest.file || row.line !== busiest.line);
  return placeLink(busiest, busiest.placeLabel + (hasSeveral ? "+" : ""));
}

/** @type {(group: Group, textOf: (row: Row) => string, most: number) => number} */
function widthOf(group, textOf, most) {
  let width = 0;
  for (const row of group.rows)
    if ((width = Math.max(width, textOf(row).length)) >= most)
      return most;
  return width;
}

/**
 * Return FIGURES between the name and the place of the rows of GROUP.
 * @type {(group: Group, figures: GridColumn<Item>[]) => GridColumn<Item>[]}
 */
export function rowColumns(group, figures) {
  const isNamed = (/** @type {Item} */ item) => item instanceof Row || item instanceof Family;
  return present([
    { name: "name", heading: "name", isText: true, cell: nameCell,
      width: widthOf(group, row => row.label, NAME_WIDTH) + 2,
      key: item => isNamed(item) ? item.name : null },
    ...figures,
    hasStacks(group) && group !== instructions && {
      name: "stacks", heading: "stacks", isText: true, width: 7,
      cell: ({ item }) => {
        const href = item instanceof Row && summaryAddress(item);
        return href && element("a", { href }, "callers");
      } },
    { name: "place", heading: "place", isText: true, cell: placeCell,
      width: widthOf(group, row => row.placeLabel, PLACE_WIDTH) + 1,
      key: item => (isNamed(item) && placeText(item)) || null },
  ]);
}

/**
 * Say which rows a TOTAL covers: "of 2 in 4 rows".
 * @param {Sum} total
 */
export function totalRemark({ group, rows }) {
  return (rows.length < group.rows.length ? `of ${countText(rows.length)} in ` : "of ")
    + plural(group.rows.length, "row");
}

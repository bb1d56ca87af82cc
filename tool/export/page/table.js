// The table of a group: its rows under their families, or its threads.

import { addressOf, addressWith } from "./address.js";
import { choices, element, faint, nothingMatches, shareBar } from "./elements.js";
import { exactFilter, matchingRows } from "./filter.js";
import { gridView, parseSort, sortMenu } from "./grid.js";
import { groupToolbar } from "./group-bar.js";
import { FLAGS, Row, figureText, instructions, isIdle, isInclusive, wholeOf } from "./groups.js";
import { groupedBy, heaviest, present, remembered, sortedBy } from "./lists.js";
import { countText } from "./numbers.js";
import { report } from "./report.js";
import { rowColumns, totalRemark } from "./row-cells.js";
import { chosenRow, smallHistogram } from "./row-details.js";
import { Family, Sum, groupTotal, topLevel, totalOf } from "./sums.js";

/** @import { State } from "./address.js" */
/** @import { Choice, View } from "./elements.js" */
/** @import { Entry, GridColumn, Sort } from "./grid.js" */
/** @import { Column, Group } from "./groups.js" */
/** @import { Amount } from "./numbers.js" */
/** @import { Item } from "./row-cells.js" */

/**
 * Rows of zero have no key, and so stay last.  A sum that lacks the figure goes
 * by its greatest row.
 * @type {(item: Item, column: Column) => Amount | null}
 */
function figureKey(item, column) {
  const value = item.figure(column.index);
  if (isIdle(item) && !(column.addsUp && !column.isMean && value))
    return null;
  if (value === null && item instanceof Sum)
    return figureKey(heaviest(item.rows, row =>
      figureKey(row, column) ?? -Infinity), column);
  return column.isMean ? Number(value) / Number(item.count) : value;
}

/** @type {(group: Group, column: Column) => GridColumn<Item>} */
function figureColumn(group, column) {
  const widest = heaviest(group.rows, row => Math.abs(Number(figureKey(row, column))));
  return {
    name: column.name, heading: column.heading,
    width: Math.max(figureText(widest, column).length,
                    figureText(groupTotal(group), column).length,
                    column.isMean || column.unit !== "number" ? 8 : 0),
    cell: ({ item }) => figureText(item, column),
    key: item => figureKey(item, column),
  };
}

/**
 * Own or inclusive instructions, and their share.
 * @type {(group: Group, column: Column) => GridColumn<Item>[]}
 */
function costColumns(group, column) {
  const figure = figureColumn(group, column);
  const has = (/** @type {Item} */ item) =>
    item instanceof Row || !isInclusive(column) || column === group.rank;
  return [
    { ...figure, cell: entry => has(entry.item) && figure.cell(entry) },
    { name: `share of ${column.name}`, heading: "share", width: 8,
      cell: ({ item, whole }) =>
        has(item) && shareBar(item.figure(column.index) ?? 0, whole ?? 0) },
  ];
}

/**
 * The count, the figure that ranks the rows and its share come first.  Own and
 * inclusive instructions each have a share, if the view has them.
 * @type {(group: Group, columns: Column[]) => GridColumn<Item>[]}
 */
function figureColumns(group, columns) {
  if (group === instructions)
    return columns.filter(({ index }) => group.rows[0].figure(index) !== null)
      .flatMap(column => costColumns(group, column));

  const leads = (/** @type {Column} */ column) => column.index === 0 || column === group.rank;
  return [
    ...columns.filter(leads).map(column => figureColumn(group, column)),
    { name: "share", heading: "share", width: 10,
      cell: ({ item, whole }) => shareBar(item.weight, whole ?? 0) },
    ...columns.filter(column => !leads(column)).map(column => figureColumn(group, column)),
  ];
}

/** @type {(group: Group) => GridColumn<Item>[]} */
const tableColumns = remembered(group => rowColumns(group, present([
  ...figureColumns(group, group.shownColumns),
  group.hasChoices && group.rows.some(row => row.family)
    && { name: "within", heading: "within", width: 10,
         cell: ({ item, kind }) => kind === "member" && item instanceof Row
           && shareBar(item.count, item.familyCount) },
  group.rows.some(row => row.buckets.length > 0)
    && { name: "histogram", heading: "histogram", isText: true, width: 14,
         cell: ({ item }) => item instanceof Row && smallHistogram(item) },
])));

/** @type {(group: Group) => GridColumn<Item>[]} */
const threadColumns = remembered(group => {
  const threadOf = (/** @type {Item} */ item) =>
    (item instanceof Sum ? item.rows[0] : item).context;
  return [
    { name: "name", heading: "thread", isText: true, width: 30, key: threadOf,
      cell: ({ item, kind, remark }) => [
        kind ? "total" : !threadOf(item) ? "(no thread)" : element("a", {
          href: addressOf({ view: group.name, filter: exactFilter(threadOf(item)) }),
        }, threadOf(item)),
        faint(remark && ` ${remark}`)] },
    ...figureColumns(group, group.shownColumns.filter(column =>
      column.addsUp && !isInclusive(column))),
  ];
});

/** @type {(total: Sum, sort: Sort<Item>) => Entry<Item>[]} */
function threadEntries({ group, rows, weight }, { key, direction }) {
  const threads = groupedBy(rows, row => row.context).map(same => new Sum(group, same));
  const whole = wholeOf(group, weight);
  return sortedBy(threads, key, direction).map(item =>
    ({ item, whole, remark: item.isBound ? "at least" : "" }));
}

/** For each row of a family of several, how many rows that has. */
const familySizes = remembered((/** @type {Group} */ group) => {
  /** @type {Map<Row, number>} */
  const sizes = new Map();
  for (const item of topLevel(group, group.rows.filter(row => row.family)))
    if (item instanceof Family)
      item.rows.forEach(row => sizes.set(row, item.rows.length));
  return sizes;
});

/**
 * As in the command, subtotals and shares cover only the rows that are shown.
 * @type {(total: Sum, sort: Sort<Item>) => Entry<Item>[]}
 */
function rowEntries({ group, rows, weight }, { key, direction }) {
  const sizes = familySizes(group), whole = wholeOf(group, weight);
  const items = topLevel(group, rows).map(item =>
    item instanceof Row && sizes.has(item) ? new Family(group, [item]) : item);
  /** @type {Entry<Item>[]} */
  const entries = [];

  for (const item of sortedBy(items, key, direction)) {
    if (item instanceof Row) {
      entries.push({ item, whole });
      continue;
    }
    const shown = item.rows.length, size = sizes.get(item.rows[0]);
    entries.push({ item, whole, kind: "family",
                   remark: shown === size ? "" : `${shown} of ${size} shown` });
    for (const row of sortedBy(item.rows, key, direction))
      entries.push({ item: row, kind: "member", whole });
  }
  return entries;
}

/** @type {(group: Group, state: State) => View} */
export function tableView(group, state) {
  const { only, filter } = state;
  const matches = matchingRows(group, filter), idle = matches.filter(isIdle);
  const rows = only === "zero" ? idle : matches, byThread = only === "threads";
  const columns = byThread ? threadColumns(group) : tableColumns(group);
  const sort = parseSort(state.sort, columns,
                         report.byName ? "name" : "-" + group.rank.name);
  const { dialog, complaint } = chosenRow(group, state);
  /** @type {(text: string, value: string) => Choice} */
  const choice = (text, value) => [text, addressWith({ only: value }), only === value];

  const bar = groupToolbar(group, state,
    choices("Rows", present([
      choice("All rows", ""),
      (idle.length > 0 || only === "zero")
        && choice(`Zero count (${countText(idle.length)})`, "zero"),
      (byThread || group.rows.some(row => row.has(FLAGS.hasThread)))
        && choice("By thread", "threads"),
    ])),
    sortMenu(columns, sort), complaint);
  if (rows.length === 0)
    return { parts: [bar, matches.length > 0
      ? element("p.empty", {}, "No row has a count of zero.")
      : nothingMatches(`row of ${group.name}`, filter)] };

  const total = totalOf(group, rows);
  return { dialog, ...gridView({
    bar, label: group.name, columns, sort,
    entries: (byThread ? threadEntries : rowEntries)(total, sort),
    total: { item: total, kind: "total", whole: wholeOf(group, groupTotal(group).weight),
             remark: totalRemark(total) + (total.isBound ? ", at least" : "") },
  }) };
}

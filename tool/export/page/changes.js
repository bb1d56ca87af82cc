// The table of a group in a diff: one figure of each row, old and new.

import { addressWith } from "./address.js";
import { changeKind, changeOf, changePercent, step, stepText, trend } from "./change-text.js";
import { choices, element, nothingMatches, warning } from "./elements.js";
import { matchingRows } from "./filter.js";
import { gridView, parseSort, sortMenu } from "./grid.js";
import { groupToolbar } from "./group-bar.js";
import { columnText } from "./groups.js";
import { heaviest, sortedBy } from "./lists.js";
import { countText, greater, magnitude } from "./numbers.js";
import { rowColumns, totalRemark } from "./row-cells.js";
import { chosenRow } from "./row-details.js";
import { groupTotal, totalOf } from "./sums.js";

/** @import { State } from "./address.js" */
/** @import { Change } from "./change-text.js" */
/** @import { Child, View } from "./elements.js" */
/** @import { GridColumn } from "./grid.js" */
/** @import { Column, Group, Row } from "./groups.js" */
/** @import { Amount } from "./numbers.js" */
/** @import { Item } from "./row-cells.js" */

/** @type {(rows: Row[], column: Column) => Row[]} */
export function changedRows(rows, column) {
  return rows.filter(row => changeKind(changeOf(row, column)) !== "same");
}

/** @type {(group: Group, column: Column) => GridColumn<Item>[]} */
function changeColumns(group, column) {
  const size = (/** @type {Item} */ item) => {
    const { old, value } = changeOf(item, column);
    return greater(magnitude(old), magnitude(value));
  };
  const widest = size(heaviest([groupTotal(group), ...group.rows], size));
  const width = Math.max(columnText(widest, column).length + 1, 9);
  /**
   * @type {(name: string, show: (change: Change) => Child,
   *         key: (change: Change) => Amount) => GridColumn<Item>}
   */
  const make = (name, show, key) => ({
    name, heading: name, width, key: item => key(changeOf(item, column)),
    cell: ({ item }) => item.figure(column.index) !== null && show(changeOf(item, column)),
  });

  return rowColumns(group, [
    make("change", change => stepText(change, column), change => magnitude(step(change))),
    make("trend", trend, change => changePercent(change) || 0),
    make("old", ({ old }) => columnText(old, column), ({ old }) => old),
    make("new", ({ value }) => columnText(value, column), ({ value }) => value),
  ]);
}

/** @type {(group: Group, state: State) => View} */
export function changesView(group, state) {
  const figures = group.shownColumns.filter(column =>
    column === group.rank || (column.addsUp && !column.isMean));
  const asked = figures.find(({ name }) => name === state.figure);
  const column = asked ?? group.rank, showsAll = state.only === "all";
  const matches = matchingRows(group, state.filter), changed = changedRows(matches, column);
  const columns = changeColumns(group, column);
  const sort = parseSort(state.sort, columns, "-change");
  const { dialog, complaint } = chosenRow(group, state);

  const bar = groupToolbar(group, state,
    choices("Figure", figures.map(other =>
      [other.heading, addressWith({ figure: other.name }), other === column])),
    choices("Rows", [
      [`Changed (${countText(changed.length)})`, addressWith({ only: "" }), !showsAll],
      ["All rows", addressWith({ only: "all" }), showsAll],
    ]),
    sortMenu(columns, sort), complaint,
    warning(state.figure && !asked && `There is no figure ${state.figure}`));
  if (matches.length === 0)
    return { parts: [bar, nothingMatches(`row of ${group.name}`, state.filter)] };

  // As in the command, the total has the unchanged rows too.
  const total = totalOf(group, matches);
  return { dialog, ...gridView({
    bar: [bar, !showsAll && changed.length === 0 && element("p.empty", {}, "No changes.")],
    label: group.name, columns, sort,
    entries: sortedBy(showsAll ? matches : changed, sort.key, sort.direction)
      .map(item => ({ item })),
    total: { item: total, kind: "total", remark: totalRemark(total) },
  }) };
}

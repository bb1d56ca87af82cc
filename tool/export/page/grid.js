// A table of any length, whose headings sort it and stay in sight.

import { addressWith, go } from "./address.js";
import { element, scroller, warning } from "./elements.js";
import { LongList } from "./long-list.js";

/** @import { Child, View } from "./elements.js" */
/** @import { Amount } from "./numbers.js" */

/**
 * A line of the table.
 * @template Item
 * @typedef {object} Entry
 * @property {Item} item
 * @property {"total" | "family" | "member"} [kind]
 * @property {string} [remark]
 * @property {Amount} [whole] What its share is of.
 */
/**
 * The first column also takes the width that is left.
 * @template Item
 * @typedef {object} GridColumn
 * @property {string} name For the address.
 * @property {string} heading
 * @property {number} width In characters.
 * @property {boolean} [isText]
 * @property {(entry: Entry<Item>) => Child} cell
 * @property {(item: Item) => Amount | string | null} [key] If it can sort.
 */
/**
 * @template Item
 * @typedef {object} Sort
 * @property {GridColumn<Item>} column
 * @property {(item: Item) => Amount | string | null} key
 * @property {"ascending" | "descending"} direction
 * @property {string} [unknown] What the address asked for in vain.
 */

/**
 * Return the order that TEXT asks for, such as "-count", or else USUAL.
 * @type {<Item>(text: string, columns: GridColumn<Item>[], usual: string)
 *        => Sort<Item>}
 */
export function parseSort(text, columns, usual) {
  const column = columns.find(({ name }) => name === text.replace(/^-/, ""));
  if (!column?.key)
    return { ...parseSort(usual, columns, "name"), unknown: text };
  return { column, key: column.key,
           direction: text.startsWith("-") ? "descending" : "ascending" };
}

/**
 * A narrow screen has no room for all headings, so it has this menu too.
 * @type {<Item>(columns: GridColumn<Item>[], sort: Sort<Item>) => Child}
 */
export function sortMenu(columns, sort) {
  const menu = /** @type {HTMLSelectElement} */ (element("select.sort",
    { "aria-label": "Sort", "data-key": "sort" },
    columns.filter(({ key }) => key).map(column =>
      ["descending", "ascending"].map(direction => element("option", {
        value: (direction === "descending" ? "-" : "") + column.name,
        selected: column === sort.column && direction === sort.direction && "true",
      }, `${column.heading} ${direction === "descending" ? "▼" : "▲"}`)))));
  menu.addEventListener("change", () => go(addressWith({ sort: menu.value })));
  return [menu, warning(sort.unknown && `There is no order ${sort.unknown}`)];
}

/**
 * Text starts ascending and numbers descending; another click reverses.
 * @type {<Item>(column: GridColumn<Item>, sort: Sort<Item>) => HTMLElement}
 */
function gridHeading(column, sort) {
  const isSorted = column === sort.column;
  const descends = isSorted ? sort.direction === "ascending" : !column.isText;
  const href = addressWith({ sort: (descends ? "-" : "") + column.name });
  return element(column.isText ? "div.text" : "div",
    { role: "columnheader", "aria-sort": isSorted && sort.direction },
    column.key
      ? element("a", { href, "data-key": `sort ${column.name}` }, column.heading)
      : column.heading);
}

/**
 * @type {<Item>(columns: GridColumn<Item>[], entry: Entry<Item>, index: number)
 *        => HTMLElement}
 */
function gridRow(columns, entry, index) {
  return element(entry.kind ? `div.row.${entry.kind}` : "div.row",
                 { role: "row", "aria-rowindex": index },
    columns.map(column => element(column.isText ? "div.text" : "div",
                                  { role: "cell" }, column.cell(entry))));
}

/**
 * @template Item
 * @param {{ bar: Child, label: string, columns: GridColumn<Item>[],
 *           sort: Sort<Item>, total: Entry<Item>, entries: Entry<Item>[] }} table
 * @returns {View}
 */
export function gridView({ bar, label, columns, sort, total, entries }) {
  const [firstWidth, ...widths] = columns.map(column =>
    Math.max(column.width, column.heading.length + 2) + 2);
  const frame = scroller("grid", label);
  const list = new LongList(frame, entries.length,
                            index => gridRow(columns, entries[index], index + 3));

  frame.style.cssText = `--columns:${widths.map(width => width + "ch").join(" ")};`
    + `--first:${firstWidth}ch;--others:${widths.reduce((a, b) => a + b)}ch`;
  frame.append(element("div",
    { role: "table", "aria-label": label, "aria-rowcount": entries.length + 2 },
    element("div.head", {},
      element("div.row.headings", { role: "row", "aria-rowindex": 1 },
              columns.map(column => gridHeading(column, sort))),
      gridRow(columns, total, 2)),
    list.element));
  return { parts: [bar, frame], frame, position: () => list.top,
           scrollTo: top => { list.top = top; },
           prepareFocus: key => list.prepareFocus(key) };
}

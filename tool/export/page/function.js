// The summary of one function: its callers, its callees and its lines.

import { sourceAddress, tableAddress } from "./address.js";
import { callPlace, functionSummary, recurs, rowsUnder } from "./calls.js";
import { stepText, trend, weightText } from "./change-text.js";
import { element, faint, link, nameParts, placeLink, scroller, shareItem } from "./elements.js";
import { frameTest, textTest } from "./filter.js";
import { chooseStacks, functionAddress, functionBar, groupToolbar } from "./group-bar.js";
import { columnText, hasStacks, heap, instructions, outside, usualFlameColumn,
         wholeOf } from "./groups.js";
import { present, sumOf } from "./lists.js";
import { countText, isZero } from "./numbers.js";
import { placeText, report, shortName } from "./report.js";
import { sourceOf } from "./source-text.js";
import { headOf, stackTree, totalWeight } from "./stack-tree.js";

/** @import { State } from "./address.js" */
/** @import { Line, Neighbour } from "./calls.js" */
/** @import { Child, View } from "./elements.js" */
/** @import { Column, Group } from "./groups.js" */
/** @import { StackTree, Weight } from "./stack-tree.js" */

const OPEN_ITEMS = 12;

/**
 * Only the first ITEMS are drawn until the reader asks for the others.
 * @type {<Item>(title: string, items: Item[], draw: (item: Item) => Child,
 *               remark?: string | false) => HTMLElement}
 */
function card(title, items, draw, remark) {
  const others = items.slice(OPEN_ITEMS);
  const more = element("details", {},
    element("summary", {}, `${countText(others.length)} more`));
  more.addEventListener("toggle",
    () => more.append(element("ol", {}, others.map(draw))), { once: true });
  return element("section.card", { "aria-label": title },
    element("h2", {}, title),
    items.length > 0 ? element("ol", {}, items.slice(0, OPEN_ITEMS).map(draw))
                     : element("p.faint", {}, "None"),
    others.length > 0 && more, faint(remark));
}

/** @type {(label: Child, weight: Weight, whole: Weight, column: Column) => Child} */
function weightItem(label, weight, whole, column) {
  return column.old
    ? element("li", {}, label, element("span", {}, stepText(weight, column)),
              trend(weight))
    : shareItem(label, columnText(weight.value, column), weight.value, whole.value);
}

/** @type {(group: Group, name: string, column: Column) => HTMLElement} */
function functionLink(group, name, column) {
  return element("a.name.label", { href: functionAddress(group, name, column), title: name,
                                   "data-key": `function ${name}` },
                 nameParts(shortName(name)));
}

/** @type {(tree: StackTree, neighbour: Neighbour, whole: Weight) => Child} */
function neighbourItem(tree, { name, weight, nodes }, whole) {
  const { group, column } = tree;
  const place = name ? callPlace(tree, nodes) : undefined;
  return weightItem([
    name ? functionLink(group, name, column) : element("span.name.faint", {}, "(no caller)"),
    place && placeLink(place, `line ${place.line}`),
  ], weight, whole, column);
}

/** @param {Line} line */
function lineText({ file, line }) {
  return String((file && sourceOf(file).text[line]) || "").trim();
}

/**
 * The ways to the function NAME in the other groups of `cost` and `--heap`.
 * @type {(group: Group, name: string) => Child}
 */
function otherGroups(group, name) {
  const all = present([instructions, outside, heap]).filter(hasStacks);
  return all.includes(group) && all.filter(other => other !== group).map(other => {
    const column = usualFlameColumn(other);
    const { value, width } = totalWeight(
      stackTree(other, column).outermost(node => node.name === name), node => node.total);
    const words = present([other.name, other !== instructions && column.heading,
                           !column.old && columnText(value, column)]);
    return !isZero(width) && link(words.join(" "), functionAddress(other, name, column));
  });
}

/**
 * The calls that leave the code with `cost` under the function NAME.  What they
 * execute is in none of its figures.
 * @type {(name: string, keeps: (name: string) => boolean) => Child}
 */
function outsideCard(name, keeps) {
  const group = outside;
  if (!group || !hasStacks(group))
    return null;
  const [calls, bytes] = group.flameColumns;
  const rows = rowsUnder(stackTree(group, calls), name);
  const sizes = new Map(rowsUnder(stackTree(group, bytes), name)
    .map(row => [row.name, columnText(row.weight.value, bytes)]));
  const whole = totalWeight(rows, row => row.weight);

  return rows.length > 0 && card("Outside calls", rows.filter(row => keeps(row.name)),
    row => weightItem([functionLink(group, row.name, calls),
                       !calls.old && faint(sizes.get(row.name))], row.weight, whole, calls),
    "With those of its callees.");
}

/** @type {(group: Group, state: State) => View} */
export function functionView(group, state) {
  const { tree, name, controls } = chooseStacks(group, state);
  const bar = groupToolbar(group, state, controls);
  if (!name)
    return { parts: bar };

  const { column, root } = tree;
  const { total, own, callers, callees, lines } = functionSummary(tree, name);
  const keepsName = frameTest(state.filter), keepsText = textTest(state.filter);
  const head = headOf(name), isPartial = group.hiddenCount !== "0";
  const whole = report.isDiff ? root.total : { old: 0, value: wholeOf(group, root.total.value) };
  /** @type {(title: string, all: Neighbour[], rest: Weight[]) => HTMLElement} */
  const neighbourCard = (title, all, rest) => card(title,
    all.filter(neighbour => keepsName(neighbour.name)),
    neighbour => neighbourItem(tree, neighbour, total),
    present([
      sumOf([...all.map(({ weight }) => weight), ...rest], ({ width }) => width)
        > total.width && "With recursion, shares overlap.",
      all.some(recurs) && "Deep recursive calls count as outer ones.",
    ]).join(" "));

  const frame = scroller("overview", shortName(name),
    name !== shortName(name) && element("p.faint.whole-name", {}, name),
    element("p.figures", {},
      element("span", {}, `inclusive ${isPartial ? "at least " : ""}`,
              weightText(total, whole, column)),
      element("span", {}, `own ${weightText(own, whole, column)}`),
      head && placeLink(head),
      group.rows.some(row => row.frame === name)
        && link("Show in table", tableAddress(group, name)),
      otherGroups(group, name)),
    element("div.cards", {},
      neighbourCard("Callers", callers, []),
      neighbourCard("Callees", callees, [own]),
      // A diff pairs stacks, and not their lines.
      !column.old && !report.joinsLines && lines.length > 0 && card("Lines",
        lines.filter(line => keepsText(`${placeText(line)} ${lineText(line)}`,
                                       () => [placeText(line)])),
        line => weightItem(
          element("a.name", { href: sourceAddress(line), title: lineText(line),
                              "data-key": `line ${placeText(line)}` },
                  placeText(line), faint(` ${lineText(line)}`)),
          line.weight, total, column)),
      group === instructions && outsideCard(name, keepsName)));
  frame.style.setProperty("--figure", `${columnText(total.value, column).length}ch`);
  return { parts: [bar, functionBar(group, state, name, column), frame], frame };
}
